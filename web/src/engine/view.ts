// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/
// biome-ignore-all assist: likewise

export type Animal = "cat" | "bear" | "rabbit" | "frog" | "lion" | "elephant" | "fox" | "owl" | "giraffe" | "monkey" | "mouse" | "hippo";

export type Symbol = "mountain" | "river" | "sun" | "leaf" | "moon" | "star";

export type Cell = [number, number];

export type Status = "rolling" | "solving" | "solved" | "time-up" | "gave-up" | "beaten";

export type CardPage = "together" | "calendar";

export type CardStatus = "new" | "begun" | "done" | "misfit" | "none";

export type WayKind = "choice" | "today" | "other" | "any-match" | "result" | "link";

export type Tier = "small" | "usual" | "big";

export type Parameters = Record<string, string>;

export type Worth = "untouched" | "brief" | "finished" | "class" | "begun";

export type View = MatchView | SoloView;

export type Level = "kids" | "easy" | "hard" | "expert";

export type Character = "no-flip" | "plain" | "one-solution" | "symmetric" | "hole" | "tempting" | "hardest";

export type Motion = "drag" | "try" | "turn" | "flip" | "lift";

export type Kind = "rolled" | "placed" | "loose" | "stowed" | "cleared" | "hinted" | "skipped" | "solved" | "out" | "second-chance" | "scored" | "drew" | "finished" | "joined" | "left";

export type Gem = "ruby" | "sapphire" | "emerald" | "amber";

export type Source = "track" | "bag";

export type Advice = "why" | "lift" | "move" | "take" | "place" | "searching" | "unknown" | "impossible";

export type ReasonKind = "bare" | "misfit" | "pocket" | "deep" | "loose" | "cell" | "tile" | "try";

export type Mood = "calm" | "think" | "cheer" | "droop";

export type Code = "not-now" | "not-your-turn" | "not-this-rounds-tile" | "time-up" | "bad-command" | "bad-setting" | "clashing-settings" | "wrong-size" | "no-twist" | "no-grid" | "too-long" | "damaged-save" | "newer-save" | "bad-puzzle" | "damaged-records" | "newer-records" | "unstorable-records" | "huge-backup" | "newer-backup" | "newer-teaching" | "not-a-backup" | "bad-backup-settings" | "bad-backup-records" | "bad-backup-teaching" | "bad-backup-games" | "impossible-run" | "impossible-day" | "impossible-stop" | "too-many-people" | "too-many-puzzles" | "bad-class-code" | "mistyped-result" | "other-game" | "not-a-result" | "table-full";

export type Skill = "easy" | "medium" | "hard";

export type Measure = "time" | "count";

export type Verdict = "won" | "tied" | "lost" | "void" | "skipped" | "rehearsed";

export type Solvability = "solvable" | "impossible" | "unknown" | "searching";

export type Result = "solved" | "skipped" | "unfinished";

export type Action = "next" | "pause" | "hint" | "skip" | "give-up" | "stop" | "draw";

export type Phase = "ready" | "dealing" | "rolling" | "handover" | "solving" | "showing" | "second-chance" | "results" | "over";

export type FlawKind = "bare" | "misfit" | "pocket";

export type News = "added" | "namesake" | "twin" | "again";

export interface TeachingNews {
  puzzles: number;
  without_room: number;
  tables: number;
  results: number;
  class_game: boolean;
}

export interface ResultCounts {
  stops: number;
  days: number;
  bests: number;
  matches: number;
}

export interface PersonSummary {
  stops: number;
  days: number;
  bests: number;
  matches: number;
  id: string;
  name: string;
  animal: Animal;
  games: number;
}

export interface ArrivingGame {
  id: string;
  label: string;
  save: string;
  pupil: string;
}

export interface FoundRecords {
  stops: number;
  days: number;
  bests: number;
  matches: number;
  key: string;
}

export interface ArrivalView {
  person: PersonSummary;
  choice: string;
  animal: Animal | null;
  lookalike: string | null;
  has_room: boolean;
  is_crowded_out: boolean;
}

export interface ImportPreview {
  arrivals: ArrivalView[];
  here: PersonSummary[];
  teaching: TeachingNews;
}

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

export interface TwistSign {
  name: string;
  icon: string;
}

export interface PuzzleTwist {
  name: string;
  icon: string;
  words: string;
  count: number;
}

export interface SeatView {
  seat: number;
  grid: string;
  colours: string[];
  twist: PuzzleTwist | null;
  outline: Cell[];
  empty: Cell[];
  sets: SetView[];
  tiles: TileView[];
  status: Status;
  limit: number | null;
}

export interface Place {
  pose: number;
  cells: Cell[];
}

export interface FitTile {
  picture: Picture;
  left: Place | null;
  fits: Place | null;
  stays: boolean;
  spare: boolean;
}

export interface FitView {
  grid: string;
  outline: Cell[];
  solved: boolean;
  close: boolean;
  tiles: FitTile[];
}

export interface RungView {
  level: Level;
  number: number;
  of: number;
  height: number;
}

export interface Way {
  way: WayKind;
  asked: Parameters;
  link: string;
}

export interface GameLabel {
  id: string;
  parameters: Parameters;
  link: string;
  owners: string[];
  stage: number;
  solved: number;
  final_time: number;
  rung: number | null;
  is_over: boolean;
  is_unfinished: boolean;
  is_replay: boolean;
}

export interface CardView {
  game: string | null;
  page: CardPage | null;
  parameters: Parameters | null;
  status: CardStatus;
  stage: number;
  solved: number;
  mode: string | null;
  tier: Tier | null;
  rung: RungView | null;
  stop: number | null;
  land: number | null;
  has_set_out: boolean;
}

export interface CardReply {
  card: CardView;
}

export interface BadgeView {
  icon: string;
  words: string;
  count: number | null;
  milliseconds: number | null;
  day: string | null;
  level: Level | null;
  bright: boolean;
}

export interface EventView {
  kind: Kind;
  seat: number | null;
  tile: number | null;
  milliseconds: number | null;
}

export interface GuestNews {
  seat: number;
  view: MatchView;
  events: EventView[];
}

export interface LandView {
  index: number;
  tiles: number;
  character: Character;
  stops: StopView[];
  colours: string[];
  detours: DetourView[];
  picture: DetourView;
  points: number;
  picture_points: number;
}

export interface MonthView {
  days: DayView[];
  earlier: string | null;
  later: string | null;
}

export interface RecordsView {
  today: string;
  unread: number;
  has_a_week: boolean;
  standings: Record<string, BadgeView[]>;
  tables: RecordTable[];
  days: number;
  make_up: string | null;
  week: DayView[];
  month: MonthView;
  journey: JourneyView;
  matches: number;
  wins: number;
}

export interface ClassView {
  game: string;
  code: string | null;
  level: Level | null;
  count: number;
}

export interface FindingsView {
  grid: string;
  fault: string | null;
  solutions: number;
  whole: boolean;
  level: Level | null;
  twist: PuzzleTwist | null;
  examples: Picture[][];
  code: string | null;
  text: string | null;
}

export interface IntakeView {
  receipts: Receipt[];
  refused: RefusedLine[];
}

export interface Joining {
  form: string;
  value: string;
}

export interface Misreading {
  fault: string;
  line: number | null;
}

export interface PaletteTile {
  name: string;
  colour: string;
  grid: string;
  poses: PoseView[];
}

export interface PuzzleView {
  grid: string;
  outline: Cell[];
  tiles: Picture[];
  twist: string;
}

export interface SuggestionsView {
  sets: Picture[][];
  whole: boolean;
  area: number;
  fault: string | null;
}

export interface TallyView {
  results: ResultView[];
  hardest: HardView[];
}

export interface Step {
  view: View;
  events: EventView[];
  guests: GuestNews[];
  log: string[];
  shortened?: string;
}

export interface Opened {
  view: View;
  events: EventView[];
  guests: GuestNews[];
  log: string[];
  shortened?: string;
  parameters: Parameters;
  save: string;
}

export interface Slice {
  step: Step | null;
  is_searching: boolean;
}

export interface RecordsReply {
  records: RecordsView;
}

export interface MonthReply {
  month: MonthView;
}

export interface LandReply {
  land: LandView;
}

export interface Recorded {
  texts: Parameters;
  earned: BadgeView[];
}

export interface Inspected {
  worth: Worth;
  milestone: string | null;
  rung: number | null;
  people: string[];
}

export interface Text {
  text: string;
}

export interface Sheets {
  sheets: string[];
}

export interface Upgraded {
  people: Parameters;
  settings: string;
}

export interface PreviewReply {
  preview: ImportPreview;
}

export interface Merged {
  preview: ImportPreview;
  changes: Parameters;
  games: ArrivingGame[];
  ids: Parameters;
  settings: string;
}

export interface Recovered {
  changes: Parameters;
  owners: Parameters;
  unclaimed: FoundRecords[];
}

export interface PaletteReply {
  palette: PaletteTile[];
}

export interface FindingsReply {
  findings: FindingsView;
}

export interface SuggestionsReply {
  suggestions: SuggestionsView;
}

export interface PuzzlesReply {
  puzzles: PuzzleView[];
}

export interface Reading {
  puzzles?: PuzzleView[];
  misreading?: Misreading;
}

export interface ClassReply {
  classroom: ClassView;
}

export interface ClassesReply {
  classrooms: ClassView[];
}

export interface Found {
  classroom?: ClassView;
}

export interface HandedIn {
  classroom?: ClassView;
  intake?: IntakeView;
}

export interface JoiningReply {
  joining: Joining | null;
}

export interface TallyReply {
  tally: TallyView;
}

export interface PlayerView {
  name: string;
  person: string;
  bot: Skill | null;
  animal: Animal | null;
  vacant: boolean;
  level: Level;
  gems: Gem[];
  score: number;
  place: number | null;
  time: number | null;
  mood: Mood;
}

export interface PrizeView {
  seat: number;
  gem: Gem;
  source: Source;
  points: number;
  undrawn: boolean;
}

export interface TrackStep {
  gems: Gem[];
  taken: boolean;
}

export interface LaneView {
  placed: number;
  tiles: number;
  is_guest: boolean;
  is_away: boolean;
  is_out: boolean;
}

export interface DeviceView {
  own: number | null;
  is_host: boolean;
  match: number;
  go: number;
  lanes: LaneView[];
  solutions: string[];
  has_won: boolean | null;
}

export interface TwistView {
  name: string;
  icon: string;
  words: string;
  count: number;
  is_new: boolean;
  may_flip: boolean;
  example: FitView;
}

export interface GameView {
  mode: string;
  device: DeviceView | null;
  phase: Phase;
  paused: boolean;
  running: boolean;
  actions: Action[];
  again: Parameters | null;
  stage: number;
  symbol: Symbol | null;
  twist: TwistView | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  beat: number | null;
  milestone: string | null;
  worth: Worth;
  players: PlayerView[];
  seats: SeatView[];
}

export interface GestureView {
  motion: Motion;
  square: number;
  spot: Cell | null;
}

export interface WayView {
  tile: Picture;
  flaw: FlawKind;
  cells: Cell[];
  misfit: Picture | null;
}

export interface ReasonView {
  kind: ReasonKind;
  cells: Cell[];
  tile: number | null;
  free: Cell[];
  left: Picture[];
  wrong: WayView[];
}

export interface HintView {
  reason: ReasonView | null;
  advice: Advice;
  asked: number;
  tile: number | null;
  cells: Cell[];
  gesture: GestureView | null;
}

export interface SideView {
  seats: number[];
  taken: number;
  has_won: boolean;
}

export interface HelperView {
  seat: number;
  left: number;
  to: number[];
}

export interface SentHint {
  by: number;
  to: number;
  hint: HintView | null;
}

export interface MatchView {
  mode: string;
  device: DeviceView | null;
  phase: Phase;
  paused: boolean;
  running: boolean;
  actions: Action[];
  again: Parameters | null;
  stage: number;
  symbol: Symbol | null;
  twist: TwistView | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  beat: number | null;
  milestone: string | null;
  worth: Worth;
  players: PlayerView[];
  seats: SeatView[];
  kind: "match";
  is_race: boolean;
  round_a_table: boolean;
  round: number;
  rounds: number | null;
  sides: SideView[];
  goal: number;
  rematch: "harder" | "easier" | null;
  helpers: HelperView[];
  hints: SentHint[];
  is_lost_by_all: boolean;
  can_rescue: boolean;
  slow_bots: number[];
  tie_break: boolean;
  second_chance: boolean;
  turn: number[];
  solving: number[];
  track: TrackStep[];
  bag: number;
  prizes: PrizeView[];
  boards: (FitView | null)[];
  shifts: number[];
  awards: BadgeView[];
}

export interface OutcomeView {
  result: Result;
  milliseconds: number;
  hinted: boolean;
  slow: boolean;
  board: FitView;
  replay: Parameters;
  challenge: Parameters;
}

export interface ChallengeView {
  parameters: Parameters;
  heading: string | null;
  marks: string | null;
}

export interface FormExample {
  board: FitView;
  words: string;
}

export interface PlaceView {
  land: number;
  stop: number;
  detour: number | null;
  ends_land: boolean;
  is_summit: boolean;
  animal: string | null;
}

export interface SoloView {
  mode: string;
  device: DeviceView | null;
  phase: Phase;
  paused: boolean;
  running: boolean;
  actions: Action[];
  again: Parameters | null;
  stage: number;
  symbol: Symbol | null;
  twist: TwistView | null;
  clock: number;
  limit: number | null;
  alarm: number | null;
  beat: number | null;
  milestone: string | null;
  worth: Worth;
  players: PlayerView[];
  seats: SeatView[];
  kind: "run";
  title: BadgeView;
  example: FormExample | null;
  caution: BadgeView | null;
  cost_of_a_skip: string | null;
  rung: RungView | null;
  place: PlaceView | null;
  ruby_until: number | null;
  sand: number | null;
  bought: number | null;
  goal: number | null;
  measure: Measure;
  rolls: boolean;
  timed: boolean;
  coached: boolean;
  hands_in: boolean;
  size: number | null;
  time: number;
  hint: HintView | null;
  solvability: "solvable" | "impossible" | "unknown" | "searching" | null;
  is_searching: boolean;
  skipped: FitView | null;
  merits: BadgeView[];
  retry: Parameters | null;
  result: number | null;
  verdict: Verdict | null;
  review: OutcomeView[];
  challenge: ChallengeView | null;
}

export interface RecordTable {
  form: string;
  length: number;
  level: Level;
  title: BadgeView;
  twist: TwistSign | null;
  grid: string;
  measure: Measure;
  size: number | null;
  best: number;
  history: number[];
}

export interface DayView {
  day: string;
  gem: Gem | null;
  milliseconds: number | null;
  late: boolean;
  tier: Tier | null;
  open: boolean;
}

export interface StopView {
  number: number;
  open: boolean;
  gems: Gem[];
  solution: Picture[];
}

export interface DetourView {
  number: number;
  open: boolean;
  gems: Gem[];
  solution: Picture[];
  kind: string;
  fork: number;
  grid: string;
  outline: Cell[];
}

export interface AnimalView {
  land: number;
  name: string;
  grid: string;
  tiles: Picture[];
}

export interface LandSummary {
  first: number;
  tiles: number;
  share: number;
}

export interface JourneyView {
  next: number;
  stops: number;
  solved: number;
  gems: number;
  lands: LandSummary[];
  animals: AnimalView[];
}

export interface Problem {
  code: Code;
  name: string;
  value: string;
}

export interface ResultView {
  name: string;
  solved: number;
  seconds: number;
  hints: number;
  code: string;
}

export interface HardView {
  number: number;
  skipped: number;
  hinted: number;
}

export interface Receipt {
  result: ResultView;
  news: News;
}

export interface RefusedLine {
  line: string;
  code: Code;
  name: string;
  value: string;
}
