// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/
// biome-ignore-all assist: likewise

import type { Animal, Cell, Gem, Level, Measure, Skill, Source, Tier } from "./view";

export interface Layout {
  kind: "choice" | "number" | "text" | "cell" | "list" | "object";
  usual?: unknown;
  options?: unknown[];
  ranges?: Cell[];
  pattern?: string;
  most?: number;
  item?: Layout;
  members?: Record<string, Layout>;
  by?: string;
  cases?: Record<string, Record<string, Layout>>;
}

export interface TwistSign {
  name: string;
  icon: string;
}

export interface AwardEntry {
  source: Source;
  gem: Gem | null;
}

export interface ScoringEntry {
  name: string;
  icon: string;
  awards: AwardEntry[][];
}

export interface ModeEntry {
  name: string;
  icon: string;
  round_a_table: boolean;
  has_guests: boolean;
}

export interface ContestEntry {
  name: string;
  sizes: number[];
  has_gems: boolean;
  is_sudden: boolean;
  is_open_ended: boolean;
}

export interface GridEntry {
  name: string;
  colours: string[];
  turns: number;
  pitch: [number, number];
  polygons: [number, number][][];
}

export interface FormEntry {
  name: string;
  icon: string;
  in_menu: boolean;
  takes_day: boolean;
  takes_level: boolean;
  takes_twist: boolean;
  takes_grid: boolean;
  is_brief: boolean;
  lengths: number[];
  unit: string;
  measure: Measure;
}

export const PARAMETERS: string[] = ["mode", "players", "level", "scoring", "seconds", "rounds", "balance", "contest", "twist", "grid", "tier", "rush", "practice", "grow", "daily", "minutes", "puzzles", "detour", "journey", "puzzle", "set", "classroom", "beat", "seed", "generator", "gentle", "start"];

export const MODES: ModeEntry[] = [{"name": "hotseat", "icon": "hotseat", "round_a_table": false, "has_guests": false}, {"name": "table", "icon": "table", "round_a_table": true, "has_guests": false}, {"name": "devices", "icon": "devices", "round_a_table": false, "has_guests": true}];

export const CONTESTS: ContestEntry[] = [{"name": "gems", "sizes": [1, 2, 3, 4], "has_gems": true, "is_sudden": false, "is_open_ended": false}, {"name": "team", "sizes": [2, 3, 4], "has_gems": false, "is_sudden": false, "is_open_ended": false}, {"name": "duel", "sizes": [2], "has_gems": false, "is_sudden": true, "is_open_ended": true}];

export const TWISTS: TwistSign[] = [{"name": "none", "icon": "square"}, {"name": "spare", "icon": "spare"}, {"name": "islands", "icon": "islands"}, {"name": "one-side", "icon": "one-side"}, {"name": "mixed", "icon": "mixed"}];

export const GRIDS: GridEntry[] = [{"name": "squares", "colours": [], "turns": 4, "pitch": [1, 1], "polygons": [[[0, 0], [1, 0], [1, 1], [0, 1]]]}, {"name": "hexagons", "colours": ["#1f7f78", "#14554f"], "turns": 6, "pitch": [0.5, 0.8660254037844386], "polygons": [[[0.5, 0.0], [1.0, 0.28867513459481287], [1.0, 0.8660254037844386], [0.5, 1.1547005383792515], [0.0, 0.8660254037844386], [0.0, 0.28867513459481287]], []]}, {"name": "triangles", "colours": ["#5a48b0", "#392b7d"], "turns": 6, "pitch": [0.65, 1.12583302491977], "polygons": [[[0.65, 0.0], [1.3, 1.12583302491977], [0.0, 1.12583302491977]], [[0.0, 0.0], [1.3, 0.0], [0.65, 1.12583302491977]]]}];

export const TIERS: Record<Tier, Level[]> = {"small": ["kids", "kids", "easy"], "usual": ["kids", "easy", "hard", "hard", "expert"], "big": ["hard", "hard", "hard", "expert", "expert"]};

export const TIER_FOR: Record<Level, Tier> = {"kids": "small", "easy": "usual", "hard": "usual", "expert": "big"};

export const USUAL_FORM: string = "minutes";

export const LEVELS: Level[] = ["kids", "easy", "hard", "expert"];

export const USUAL_LEVEL: Level = "easy";

export const SKILLS: Skill[] = ["easy", "medium", "hard"];

export const SECONDS: number[] = [30, 60, 90, 120, 0];

export const SECONDS_LAYOUT: Layout = {"kind": "number", "ranges": [[0, 0], [5, 600]], "usual": 60};

export const USUAL_SECONDS: number = 60;

export const ROUNDS: number[] = [9, 3, 5];

export const MAX_PLAYERS: number = 4;

export const ANIMALS: Animal[] = ["cat", "bear", "rabbit", "frog", "lion", "elephant", "fox", "owl", "giraffe", "monkey", "mouse", "hippo"];

export const FIRST_PERSON: string = "first";

export const STARTERS: number = 2;

export const LEAP: number = 3;

export const MERITS: Gem[] = ["emerald", "sapphire", "ruby"];

export const MAX_NAME: number = 60;

export const PERSON_FORMAT: number = 5;

export const PERSON_LAYOUT: Layout = {"kind": "object", "members": {"animal": {"kind": "choice", "options": ["cat", "bear", "rabbit", "frog", "lion", "elephant", "fox", "owl", "giraffe", "monkey", "mouse", "hippo"], "usual": "cat"}, "name": {"kind": "text", "most": 60, "usual": ""}, "token": {"kind": "text", "most": 1000, "usual": ""}, "order": {"kind": "number", "ranges": [[0, 1099511627776]], "usual": 0}, "level": {"kind": "choice", "options": ["kids", "easy", "hard", "expert"], "usual": "easy"}, "seconds": {"kind": "number", "ranges": [[0, 0], [5, 600]], "usual": 60}, "left_handed": {"kind": "choice", "options": [false, true], "usual": false}, "taught": {"kind": "choice", "options": [false, true], "usual": false}, "form": {"kind": "text", "most": 1000, "usual": ""}, "length": {"kind": "number", "ranges": [[0, 1099511627776]], "usual": 0}, "solo_level": {"kind": "choice", "options": ["kids", "easy", "hard", "expert"], "usual": null}, "twist": {"kind": "choice", "options": ["none", "spare", "islands", "one-side", "mixed"], "usual": "none"}, "grid": {"kind": "choice", "options": ["squares", "hexagons", "triangles"], "usual": "squares"}, "tier": {"kind": "choice", "options": ["", "small", "usual", "big"], "usual": ""}, "speaks": {"kind": "choice", "options": [false, true], "usual": null}}};

export const SETTINGS_FORMAT: number = 5;

export const MAX_BACKUP: number = 8000000;

export const PRINT_COUNTS: number[] = [2, 4, 8, 12];

export const CLASS_COUNTS: number[] = [3, 5, 10];

export const MAX_PUZZLES: number = 10;

export const MAX_ROWS: number = 12;

export const MAX_COLUMNS: number = 20;

export const MAX_TILES: number = 12;

export const MAX_TEXT: number = 65536;

export const GEM_VALUES: Record<Gem, number> = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1};

export const SCORINGS: ScoringEntry[] = [{"name": "classic", "icon": "bag", "awards": [[{"source": "track", "gem": "sapphire"}, {"source": "bag", "gem": null}], [{"source": "track", "gem": "amber"}, {"source": "bag", "gem": null}], [{"source": "bag", "gem": null}], [{"source": "bag", "gem": null}]]}, {"name": "no-luck", "icon": "podium", "awards": [[{"source": "bag", "gem": "ruby"}], [{"source": "bag", "gem": "sapphire"}], [{"source": "bag", "gem": "emerald"}], [{"source": "bag", "gem": "amber"}]]}];

export const FORMS: FormEntry[] = [{"name": "rush", "icon": "rush", "in_menu": true, "takes_day": false, "takes_level": true, "takes_twist": true, "takes_grid": true, "is_brief": false, "lengths": [1], "unit": "puzzles", "measure": "count"}, {"name": "practice", "icon": "practice", "in_menu": true, "takes_day": false, "takes_level": false, "takes_twist": true, "takes_grid": true, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "grow", "icon": "grow", "in_menu": true, "takes_day": false, "takes_level": true, "takes_twist": false, "takes_grid": true, "is_brief": false, "lengths": [7], "unit": "tiles", "measure": "time"}, {"name": "daily", "icon": "calendar", "in_menu": false, "takes_day": true, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "minutes", "icon": "hourglass", "in_menu": true, "takes_day": false, "takes_level": false, "takes_twist": true, "takes_grid": true, "is_brief": false, "lengths": [5, 10, 20], "unit": "minutes", "measure": "count"}, {"name": "puzzles", "icon": "puzzle", "in_menu": true, "takes_day": false, "takes_level": false, "takes_twist": true, "takes_grid": true, "is_brief": false, "lengths": [5, 10, 20], "unit": "puzzles", "measure": "time"}, {"name": "detour", "icon": "detour", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": true, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "journey", "icon": "map", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": true, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "lesson", "icon": "puzzle", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "puzzle", "icon": "puzzle", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "set", "icon": "puzzle", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}, {"name": "classroom", "icon": "school", "in_menu": false, "takes_day": false, "takes_level": false, "takes_twist": false, "takes_grid": false, "is_brief": false, "lengths": [], "unit": "puzzles", "measure": "time"}];
