/** Applies the engine's descriptions of stored data. `storage/layout.py` explains them. */

import type { Layout } from "../engine/catalogue";

type Members = Record<string, unknown>;

/** Returns the usable part of a stored object, with usual values in place of the rest. */
export function fitted<Stored>(layout: Layout, data: Members): Stored {
  const members = { ...layout.members, ...layout.cases?.[String(data[layout.by ?? ""])] };
  const result: Members = {};
  for (const [name, member] of Object.entries(members)) {
    const value = fittedValue(member, data[name]);
    if (value !== undefined) result[name] = value;
  }
  return result as Stored;
}

/** Returns the value if it is usable, and otherwise the usual value, if there is one. */
export function fittedValue(layout: Layout, value: unknown): unknown {
  if (!isUsable(layout, value)) return structuredClone(layout.usual);
  const { kind, item, most } = layout;
  if (kind === "object") return fitted(layout, value as Members);
  if (kind === "text") return [...(value as string)].slice(0, most).join("");
  if (!item) return value;
  const usable = (value as unknown[]).filter((each) => isUsable(item, each));
  return usable.slice(0, most).map((each) => fittedValue(item, each));
}

function isUsable({ kind, options = [], ranges = [], pattern }: Layout, value: unknown): boolean {
  switch (kind) {
    case "choice":
      return options.includes(value);
    case "number":
      return isWhole(value) && ranges.some(([low, high]) => low <= value && value <= high);
    case "text":
      return typeof value === "string" && (!pattern || new RegExp(`^${pattern}$`).test(value));
    case "cell":
      return Array.isArray(value) && value.length === 2 && value.every(isWhole);
    case "list":
      return Array.isArray(value);
    case "object":
      return value instanceof Object && !Array.isArray(value);
  }
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}
