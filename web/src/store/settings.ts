/** Stores the settings that apply to the whole device, and shares changes with other tabs. */

import {
  CONTESTS,
  type ContestEntry,
  GRIDS,
  LEVELS,
  MAX_PLAYERS,
  MODES,
  type ModeEntry,
  PRESETS,
  ROUNDS,
  SCORINGS,
  SECONDS_LAYOUT,
  SETTINGS_FORMAT,
  SKILLS,
  TWISTS,
  USUAL_LEVEL,
  USUAL_PRESET,
} from "../engine/catalogue";
import type { Level, Skill, TwistSign } from "../engine/view";
import { members, PREFIX, read, readForTab, write, writeForTab } from "../platform/storage";
import { fittedValue } from "./layout";
import { withChanges } from "./newer-formats";

const GUEST = { bot: null };

/** A player who is not a person on this device: a bot, or a guest on another if `bot` is null. */
export interface Other {
  bot: Skill | null;
  level: Level;
  /** The time for a round. It is null until somebody has chosen one. */
  seconds: number | null;
}

export type Seat = { person: string } | Other;

/** The options of the match that home's Together card starts. */
export interface Together {
  /** If this is empty, the players race when the screen has room, and otherwise take turns. */
  mode: string;
  contest: string;
  scoring: string;
  rounds: number;
  balance: boolean;
  twist: string;
  grid: string;
  /** Who plays on one device. It is empty until the players have been chosen. */
  seats: Seat[];
  /** Who plays on several devices, besides this device's current person. */
  others: Other[];
  /** Whether the current person only hosts a match on several devices, and takes no seat. */
  watching: boolean;
}

export interface Settings {
  /** The id of the person playing in this tab. A new tab starts with any tab's latest choice. */
  current: string;
  together: Together;
  /** If this is empty, the browser's language is used. */
  language: string;
  muted: boolean;
}

/** The match of a family that has chosen none. Its empty mode leaves the choice to the screen. */
const USUAL_MATCH = { mode: "", ...PRESETS[USUAL_PRESET] };

/** Returns the settings in a stored object, with defaults for what is missing or unusable. */
export function readSettings(stored: Record<string, unknown>): Settings {
  const { mode, contest, scoring, rounds, balance, twist, grid, seats, others, watching } = Object(
    stored.together ?? USUAL_MATCH,
  );
  const scorings = SCORINGS.map(({ name }) => name);
  return {
    current: typeof stored.current === "string" ? stored.current : "",
    together: {
      mode: mode === "" ? mode : modeNamed(mode).name,
      contest: contestNamed(contest).name,
      scoring: oneOf(scorings, scoring),
      rounds: oneOf(ROUNDS, rounds),
      balance: balance === true,
      twist: twistIn(twist, grid),
      grid: gridIn(grid),
      seats: Array.isArray(seats) ? seats.slice(0, MAX_PLAYERS).map(readSeat) : [],
      others: (Array.isArray(others) ? others.slice(0, MAX_PLAYERS) : [GUEST]).map(readOther),
      watching: watching === true,
    },
    language: typeof stored.language === "string" ? stored.language : "",
    muted: stored.muted === true,
  };
}

/** Returns the match mode with this name, or the default mode if there is none. */
export function modeNamed(name: unknown): ModeEntry {
  const wanted = String(name).trim().toLowerCase();
  return oneOf(
    MODES,
    MODES.find((mode) => mode.name === wanted),
  );
}

/** Returns the contest with this name, or the default contest if there is none. */
export function contestNamed(name: unknown): ContestEntry {
  const wanted = String(name).trim().toLowerCase();
  return oneOf(
    CONTESTS,
    CONTESTS.find((contest) => contest.name === wanted),
  );
}

/** Returns the twists that can be played on a grid. The first stands for no twist. */
export function twistsOn(grid: unknown): TwistSign[] {
  const refused = GRIDS.find(({ name }) => name === grid)?.refused_twists;
  return TWISTS.filter(({ name }) => !refused?.includes(name));
}

/** Returns a stored value if it names a twist of this grid, and otherwise the name for no twist. */
export function twistIn(stored: unknown, grid?: string): string {
  return oneOf(
    twistsOn(grid).map(({ name }) => name),
    stored,
  );
}

/** Returns a stored value if it names a grid, and otherwise the default grid's name. */
export function gridIn(stored: unknown): string {
  return oneOf(
    GRIDS.map(({ name }) => name),
    stored,
  );
}

/** Returns the contest, grid and twist as parameters, leaving out each that is the default. */
export function unusual(game: { contest?: unknown; twist?: unknown; grid?: unknown }): {
  contest?: string;
  twist?: string;
  grid?: string;
} {
  const [twist, grid] = [twistIn(game.twist), gridIn(game.grid)];
  const contest = contestNamed(game.contest);
  return {
    ...(contest === contestNamed(null) ? {} : { contest: contest.name }),
    ...(grid === gridIn(null) ? {} : { grid }),
    ...(twist === twistIn(null) ? {} : { twist }),
  };
}

/** Returns the person or the bot in a stored seat. Anything unusable becomes a default bot. */
function readSeat(stored: unknown): Seat {
  const { person, bot } = Object(stored);
  return typeof person === "string"
    ? { person }
    : { ...readOther(stored), bot: oneOf(SKILLS, bot) };
}

/** Returns the bot or the guest in a stored seat, with defaults for anything unusable. */
export function readOther(stored: unknown): Other {
  const { bot, level, seconds } = Object(stored);
  return {
    bot: bot === null ? null : oneOf(SKILLS, bot),
    level: oneOf([USUAL_LEVEL, ...LEVELS], level),
    seconds: fittedValue(SECONDS_LAYOUT, seconds) as number | null,
  };
}

/** Returns the value if it is among the options, or else the first option. */
export function oneOf<T>(options: T[], value: unknown): T {
  return options[Math.max(0, options.indexOf(value as T))] as T;
}

export const settings: Settings = readSettings(members(read("settings")));
keepForTab(readForTab("current") ?? settings.current);

let onChange = () => {};
/** Carries changes to other tabs and frames, even where they are denied storage. */
let channel: BroadcastChannel | undefined;

/** Sets the callback for changes to the settings, and starts listening to other tabs. */
export function whenSettingsChange(callback: () => void): void {
  onChange = callback;
  try {
    channel = new BroadcastChannel(`${PREFIX}settings`);
  } catch {
    return;
  }
  channel.onmessage = ({ data }) => {
    Object.assign(settings, readSettings({ ...settings, ...data, current: settings.current }));
    callback();
  };
}

/** Applies and stores a change to the settings, and tells the other tabs. */
export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  keepForTab(settings.current);
  const stored = members(read("settings"));
  // Format 1 keeps its number until the engine has turned its menu into people.
  const format = stored.format === 1 ? 1 : SETTINGS_FORMAT;
  write("settings", JSON.stringify(withChanges(stored, change, format)));
  channel?.postMessage(change);
  onChange();
}

/** Makes a person the current person in this tab, in a way that survives a reload. */
function keepForTab(person: string): void {
  settings.current = person;
  writeForTab("current", person);
}

/** Returns the stored settings if they are in format 1, which needs upgrading, or else null. */
export function outdatedSettings(): string | null {
  const text = read("settings");
  return members(text).format === 1 ? text : null;
}

/** Adopts upgraded settings. They are written only once the key `after` has been stored. */
export function replaceSettings(text: string, after: string): void {
  write("settings", text, after);
  Object.assign(settings, readSettings(members(text)));
}
