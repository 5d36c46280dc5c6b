/**
 * Repairs stored data by a layout: the engine's description of which values are usable.
 * `storage/layout.py` explains layouts.
 */

import type { Layout } from "../engine/catalogue";

type Members = Record<string, unknown>;

/** Returns a stored object's members that the layout knows, with defaults for unusable values. */
export function fitted<Stored>(layout: Layout, data: Members): Stored {
  const members = { ...layout.members, ...layout.cases?.[String(data[layout.by ?? ""])] };
  const result: Members = {};
  for (const [name, member] of Object.entries(members)) {
    const value = fittedValue(member, data[name]);
    if (value !== undefined) result[name] = value;
  }
  return result as Stored;
}

/** Returns a stored value cut down to what the layout allows, or the default if it is unusable. */
export function fittedValue(layout: Layout, value: unknown): unknown {
  if (!isUsable(layout, value)) return structuredClone(layout.usual);
  const { kind, item, most } = layout;
  if (kind === "object") return fitted(layout, value as Members);
  if (kind === "text") return [...(value as string)].slice(0, most).join("");
  if (!item) return value;
  const usable = (value as unknown[]).filter((each) => isUsable(item, each));
  return usable.slice(0, most).map((each) => fittedValue(item, each));
}

/** Returns whether a value has the type that a layout asks for, and is within its limits. */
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
