// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/
// biome-ignore-all assist: likewise

import type { Animal, CardReply, ClassReply, ClassesReply, FindingsReply, Found, HandedIn, Inspected, JoiningReply, LandReply, Level, Merged, MonthReply, Opened, PaletteReply, Parameters, PreviewReply, PuzzlesReply, Reading, Recorded, RecordsReply, Recovered, Sheets, Slice, Step, SuggestionsReply, TallyReply, Text, Tier, Upgraded, WayKind } from "./view";

export type Command =
  | { do: "next" }
  | { do: "second-chance" }
  | { do: "draw" }
  | { do: "tick"; at: number }
  | { do: "pause"; at: number }
  | { do: "give-up"; at: number }
  | { do: "hint"; at: number }
  | { do: "stop"; at: number }
  | { do: "searched"; finding: "solvable" | "impossible" | "unknown"; solution: string }
  | { do: "recap"; clock: number; puzzles: number; solved: number; rung: number; outlines: string[] }
  | { do: "stow"; at: number; seat: number; tile: number; pose: number }
  | { do: "lay"; at: number; seat: number; tile: number; pose: number; row: number; column: number }
  | { do: "clear"; at: number; seat: number }
  | { do: "undo"; at: number; seat: number }
  | { do: "send-hint"; at: number; seat: number; to: number }
  | { do: "run-out"; at: number; seat: number }
  | { do: "join"; seat: number; name: string; animal: Animal }
  | { do: "leave"; seat: number }
  | { do: "seat-bot"; seat: number };

export type Request =
  | { op: "hello" }
  | { op: "check"; parameters: Parameters }
  | { op: "start"; parameters: Parameters; chance: string; names: Parameters; current: string; records: Parameters; today: string }
  | { op: "restore"; save: string; clock: number; unanswered: (Command)[]; link: Parameters }
  | { op: "command"; command: Command }
  | { op: "relay"; seat: number; go: number; command: Command }
  | { op: "prepare" }
  | { op: "search" }
  | { op: "records"; records: string; today: string; level: Level }
  | { op: "month"; records: string; within: string; today: string }
  | { op: "land"; records: string; stop: number }
  | { op: "record"; seat: number; records: string; today: string }
  | { op: "record_guest_match"; person: string; match: number; is_won: boolean; records: string }
  | { op: "result_code"; game: string; name: string }
  | { op: "print"; seed: string; level: Level; count: number; paper: string; words: Parameters; grid: string }
  | { op: "upgrade"; settings: string }
  | { op: "export"; stored: Parameters }
  | { op: "recover"; stored: Parameters; answers: Parameters }
  | { op: "preview"; backup: string; stored: Parameters; busy: string[]; chosen: Parameters }
  | { op: "merge"; backup: string; stored: Parameters; busy: string[]; chosen: Parameters; chance: string }
  | { op: "card"; way: WayKind; asked: Parameters; link: string; person: string; level: Level; tier: Tier; records: string; today: string; names: Parameters; labels: string[] }
  | { op: "inspect_save"; save: string }
  | { op: "record_save"; save: string; seat: number; records: string; played: string }
  | { op: "palette"; grid: string; tiles: string[] }
  | { op: "examine"; grid: string; cells: string[]; tiles: string[]; twist: string }
  | { op: "suggest"; grid: string; cells: string[]; twist: string }
  | { op: "read"; text: string; is_file: boolean }
  | { op: "new_class"; level: Level; count: number; chance: string; shown: string[] }
  | { op: "classroom"; game: string }
  | { op: "classrooms"; games: string[] }
  | { op: "join"; text: string }
  | { op: "class_puzzles"; game: string }
  | { op: "tally"; game: string; codes: string[] }
  | { op: "hand_in"; game: string; codes: string[]; text: string }
  | { op: "game_of"; code: string; games: string[] }
  | { op: "csv"; game: string; codes: string[]; separator: "," | ";"; words: Parameters }
  | { op: "worksheets"; game: string; qr: string; paper: string; answers: boolean; words: Parameters };

export interface Replies {
  hello: object;
  check: object;
  start: Opened;
  restore: Opened;
  command: Step;
  relay: Step;
  prepare: object;
  search: Slice;
  records: RecordsReply;
  month: MonthReply;
  land: LandReply;
  record: Recorded;
  record_guest_match: Recorded;
  result_code: Text;
  print: Sheets;
  upgrade: Upgraded;
  export: Text;
  recover: Recovered;
  preview: PreviewReply;
  merge: Merged;
  card: CardReply;
  inspect_save: Inspected;
  record_save: Recorded;
  palette: PaletteReply;
  examine: FindingsReply;
  suggest: SuggestionsReply;
  read: Reading;
  new_class: ClassReply;
  classroom: ClassReply;
  classrooms: ClassesReply;
  join: JoiningReply;
  class_puzzles: PuzzlesReply;
  tally: TallyReply;
  hand_in: HandedIn;
  game_of: Found;
  csv: Text;
  worksheets: Sheets;
}
