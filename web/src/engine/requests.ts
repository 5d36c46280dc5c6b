// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/

import type { Level, Parameters } from "./view";

export type Command =
  | { do: "next" }
  | { do: "draw" }
  | { do: "tick"; at: number }
  | { do: "pause"; at: number }
  | { do: "give-up"; at: number }
  | { do: "hint"; at: number }
  | { do: "stop"; at: number }
  | { do: "stow"; at: number; seat: number; tile: number; pose: number }
  | { do: "lay"; at: number; seat: number; tile: number; pose: number; row: number; column: number }
  | { do: "clear"; at: number; seat: number };

export type Request =
  | { op: "hello" }
  | { op: "check"; parameters: Parameters }
  | { op: "start"; parameters: Parameters; chance: string; names: Parameters; current: string; records: string; today: string }
  | { op: "restore"; save: string; clock: number; unanswered: Command[] }
  | { op: "command"; command: Command }
  | { op: "prepare" }
  | { op: "records"; records: string; today: string }
  | { op: "month"; records: string; within: string; today: string }
  | { op: "land"; records: string; stop: number }
  | { op: "record"; seat: number; records: string; today: string }
  | { op: "upgrade"; settings: string }
  | { op: "merge"; backup: string; people: Parameters; records: Parameters; chance: string }
  | { op: "print"; seed: string; level: Level; count: number; paper: string; words: Parameters };
