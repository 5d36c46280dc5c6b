/** The attributes of `html` by which scripts and tests follow the game. */

import type { Session } from "../play/session";

export function mark(name: "engine" | "offline" | "phase" | "round", value: string | null): void {
  const root = document.documentElement;
  if (value === null) root.removeAttribute(`data-${name}`);
  else if (root.dataset[name] !== value) root.dataset[name] = value;
}

export function phaseOf({ view, busy }: Session): string {
  if (busy) return "rolling";
  if (view.paused) return "waiting";
  if (view.phase === "solving" || view.phase === "over") return view.phase;
  return view.phase === "rolling" || view.phase === "showing" ? "rolling" : "waiting";
}
