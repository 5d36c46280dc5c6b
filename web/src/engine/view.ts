// biome-ignore-all format: written by scripts/view_types.py from the engine's schema.py

export type Level = "kids" | "easy" | "hard" | "expert";

export type Symbol = "mountain" | "river" | "sun" | "leaf" | "moon" | "star";

export type Motion = "drag" | "try" | "turn" | "flip" | "lift";

export type Kind = "rolled" | "placed" | "loose" | "stowed" | "cleared" | "hinted" | "skipped" | "solved" | "time-up" | "second-chance" | "scored" | "finished";

export type Gem = "ruby" | "sapphire" | "emerald" | "amber";

export type Source = "track" | "bag";

export type Advice = "lift" | "move" | "take" | "place" | "unknown";

export type Code = "not-now" | "not-your-turn" | "not-this-rounds-tile" | "time-up" | "bad-command" | "bad-setting" | "clashing-settings" | "too-long" | "damaged-save" | "newer-save" | "bad-puzzle" | "damaged-records" | "newer-records" | "bad-backup";

export type Form = "minutes" | "puzzles" | "daily" | "practice" | "puzzle";

export type Scoring = "classic" | "no-luck";

export type Skill = "easy" | "medium" | "hard";

export type Phase = "ready" | "dealing" | "rolling" | "handover" | "solving" | "showing" | "second-chance" | "results" | "over";

export type Result = "solved" | "skipped" | "unfinished";

export type Cell = [number, number];

export interface Picture {
  name: string;
  colour: string;
  cells: Cell[];
}

export interface PoseView {
  squares: Cell[];
  turned: number;
  flipped: number;
  spots: Cell[];
}

export interface Clash {
  square: number;
  tiles: number[];
}

export interface LieView {
  spot: Cell;
  layer: number;
  sticks_out: boolean;
  covers: number[];
  clashes: Clash[];
}

export interface TileView {
  name: string;
  colour: string;
  chiral: boolean;
  poses: PoseView[];
  pose: number;
  lie: LieView | null;
}

export interface SetView {
  symbol: Symbol;
  tiles: Picture[];
}

export interface SeatView {
  seat: number;
  outline: Cell[];
  empty: Cell[];
  sets: SetView[];
  tiles: TileView[];
  status: "solving" | "solved" | "out";
  limit: number | null;
}

export interface PlayerView {
  name: string;
  bot: Skill | null;
  level: Level;
  gems: Gem[];
  score: number;
  place: number | null;
  time: number | null;
}

export interface PrizeView {
  seat: number;
  gem: Gem;
  source: Source;
}

export interface GameView {
  phase: Phase;
  paused: boolean;
  symbol: Symbol | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  players: PlayerView[];
  seats: SeatView[];
}

export interface MatchView {
  phase: Phase;
  paused: boolean;
  symbol: Symbol | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  players: PlayerView[];
  seats: SeatView[];
  mode: "hotseat" | "table";
  scoring: Scoring;
  round: number;
  rounds: number;
  tie_break: boolean;
  second_chance: boolean;
  turn: number[];
  contenders: number[];
  track: number;
  bag: number;
  prizes: PrizeView[];
  values: Record<Gem, number>;
}

export interface GestureView {
  motion: Motion;
  square: number;
  spot: Cell | null;
}

export interface HintView {
  advice: Advice;
  tile: number | null;
  cells: Cell[];
  gesture: GestureView | null;
}

export interface OutcomeView {
  result: Result;
  milliseconds: number;
  hinted: boolean;
  slow: boolean;
  outline: Cell[];
  solution: Picture[];
  challenge: Record<string, string>;
}

export interface SoloView {
  phase: Phase;
  paused: boolean;
  symbol: Symbol | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  players: PlayerView[];
  seats: SeatView[];
  mode: "solo";
  form: Form;
  length: number;
  number: number;
  hint: HintView | null;
  hinted: boolean;
  rung: number;
  beat: number | null;
  beaten: boolean;
  review: OutcomeView[];
  challenge: Record<string, string> | null;
}

export interface RecordTable {
  form: Form;
  length: number;
  level: Level;
  best: number;
  history: number[];
}

export interface RecordsView {
  text: string;
  new_best: boolean;
  streak: number;
  daily_done: boolean;
  daily_time: number | null;
  practice_level: Level;
  tables: RecordTable[];
}

export interface EventView {
  kind: Kind;
  seat: number | null;
  tile: number | null;
  milliseconds: number | null;
}

export interface Problem {
  code: Code;
  name: string;
  value: string;
}

export interface Reply {
  view?: MatchView | SoloView;
  events?: EventView[];
  save?: string;
  log?: string[];
  records?: RecordsView;
  settings?: string;
  sheets?: string[];
  problem?: Problem;
}
