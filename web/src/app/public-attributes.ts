/** The attributes of `html` by which scripts and tests follow the game. */

import type { Game } from "../play/session";
import { echoReaches, isShielded } from "../widgets/shield";

export function mark(name: "engine" | "offline" | "phase" | "round", value: string | null): void {
  const root = document.documentElement;
  if (value === null) root.removeAttribute(`data-${name}`);
  else if (root.dataset[name] !== value) root.dataset[name] = value;
}

/** A phase is announced only once a tap on the new screen would be taken. */
export function phaseOf({ view, busy, isPassing }: Game): string {
  const isNew = document.documentElement.dataset.phase !== "solving";
  if (view.running && !busy && !(isNew && echoReaches(".slot, .flip, .tile"))) return "solving";
  const endsByItself = !view.paused && (view.phase === "rolling" || view.phase === "showing");
  if (busy || isShielded() || isPassing || endsByItself) return "rolling";
  return view.phase === "over" ? "over" : "waiting";
}
