/** The attributes of `html` by which scripts and tests follow the game. */

import type { Game } from "../play/session";
import { echoReaches, isShielded } from "../widgets/shield";

/** Sets a `data-` attribute of the `html` element, or removes it for null. */
export function mark(name: "engine" | "offline" | "phase" | "round", value: string | null): void {
  const root = document.documentElement;
  if (value === null) root.removeAttribute(`data-${name}`);
  else if (root.dataset[name] !== value) root.dataset[name] = value;
}

/** Returns whether a board has only just appeared under the last press, which may still echo. */
function mayIgnoreTap(): boolean {
  const hasJustBegun = document.documentElement.dataset.phase !== "solving";
  return hasJustBegun && echoReaches(".slot, .flip, .tile");
}

/** Returns the lesson's `data-phase`, which also stays "rolling" until a tap would count. */
export function phaseOfLesson(phase: string): string {
  const isTooEarly = phase === "solving" ? mayIgnoreTap() : isShielded();
  return isTooEarly ? "rolling" : phase;
}

/** Returns a game's `data-phase`. It stays "rolling" until a tap on the new screen would count. */
export function phaseOf({ view, busy, isPassing }: Game): string {
  if (view.running && !busy && !mayIgnoreTap()) return "solving";
  const endsByItself = !view.paused && (view.phase === "rolling" || view.phase === "showing");
  if (busy || isShielded() || isPassing || endsByItself) return "rolling";
  return view.phase === "over" ? "over" : "waiting";
}
