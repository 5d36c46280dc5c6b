import type { Level, MatchView, SoloView } from "./view";

export type View = MatchView | SoloView;

/** A game's settings, as the parameters of an address. */
export type Address = Record<string, string>;

export type TileMove =
  | { do: "stow"; tile: number; pose: number }
  | { do: "clear" }
  | { do: "lay"; tile: number; pose: number; row: number; column: number };

export type Command =
  | { do: "next" }
  | { do: "tick" | "pause" | "give-up" | "hint" | "stop"; at: number }
  | (TileMove & { seat: number; at: number });

export interface PrintOrder {
  seed: string;
  level: Level;
  count: number;
  paper: "a4" | "letter";
}

export type Request =
  | { op: "hello" | "prepare" }
  | { op: "check" | "start"; address: Address }
  | { op: "restore"; save: string; clock: number; unanswered: Command[] }
  | { op: "records" | "record" | "import"; records: string; today: string; file?: string }
  | ({ op: "print"; words: Record<string, string> } & PrintOrder)
  | { op: "command"; command: Command };
