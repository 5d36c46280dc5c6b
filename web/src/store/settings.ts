/** What is chosen for the whole device, kept from one visit to the next. */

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
import type { Level, Skill } from "../engine/view";
import { members, PREFIX, read, readForTab, write, writeForTab } from "../platform/storage";
import { fittedValue } from "./layout";
import { withChanges } from "./newer-formats";

const GUEST = { bot: null };

/** A seat that is nobody's on this device: a bot's or, with no skill, a guest's on another. */
export interface Other {
  bot: Skill | null;
  level: Level;
  seconds: number;
}

export type Seat = { person: string } | Other;

/** The match that the Together card starts. */
export interface Together {
  /** Empty for a race where the screen has room, and else turns. */
  mode: string;
  contest: string;
  scoring: string;
  rounds: number;
  balance: boolean;
  twist: string;
  grid: string;
  /** None until they have been chosen. */
  seats: Seat[];
  /** On several devices these play, with whoever is playing here unless they only watch. */
  others: Other[];
  watching: boolean;
}

export interface Settings {
  /** The id of who is playing in this tab. A new tab starts with the latest that any has chosen. */
  current: string;
  together: Together;
  /** Empty for the browser's own. */
  language: string;
  muted: boolean;
}

/** The match of a family that has chosen none. Its empty mode leaves the choice to the screen. */
const USUAL_MATCH = { mode: "", ...PRESETS[USUAL_PRESET] };

/** Anything that is missing or unusable falls back to its default. */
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
      twist: twistIn(twist),
      grid: gridIn(grid),
      seats: Array.isArray(seats) ? seats.slice(0, MAX_PLAYERS).map(readSeat) : [],
      others: (Array.isArray(others) ? others.slice(0, MAX_PLAYERS) : [GUEST]).map(readOther),
      watching: watching === true,
    },
    language: typeof stored.language === "string" ? stored.language : "",
    muted: stored.muted === true,
  };
}

/** Of a match. Without a name that is one's, the usual one. */
export function modeNamed(name: unknown): ModeEntry {
  const wanted = String(name).trim().toLowerCase();
  return oneOf(
    MODES,
    MODES.find((mode) => mode.name === wanted),
  );
}

export function contestNamed(name: unknown): ContestEntry {
  const wanted = String(name).trim().toLowerCase();
  return oneOf(
    CONTESTS,
    CONTESTS.find((contest) => contest.name === wanted),
  );
}

export function twistIn(stored: unknown): string {
  return oneOf(
    TWISTS.map(({ name }) => name),
    stored,
  );
}

export function gridIn(stored: unknown): string {
  return oneOf(
    GRIDS.map(({ name }) => name),
    stored,
  );
}

/** What sets a game apart from the printed one. The parameters of that stay as they always were. */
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

function readSeat(stored: unknown): Seat {
  const { person, bot } = Object(stored);
  return typeof person === "string"
    ? { person }
    : { ...readOther(stored), bot: oneOf(SKILLS, bot) };
}

export function readOther(stored: unknown): Other {
  const { bot, level, seconds } = Object(stored);
  return {
    bot: bot === null ? null : oneOf(SKILLS, bot),
    level: oneOf([USUAL_LEVEL, ...LEVELS], level),
    seconds: Number(fittedValue(SECONDS_LAYOUT, seconds)),
  };
}

/** The value if it is among the options, or else the first of them. */
export function oneOf<T>(options: T[], value: unknown): T {
  return options[Math.max(0, options.indexOf(value as T))] as T;
}

export const settings: Settings = readSettings(members(read("settings")));
keepForTab(readForTab("current") ?? settings.current);

let onChange = () => {};
/** To other tabs and frames, also where they are denied storage. */
let others: BroadcastChannel | undefined;

export function whenSettingsChange(callback: () => void): void {
  onChange = callback;
  try {
    others = new BroadcastChannel(`${PREFIX}settings`);
  } catch {
    return;
  }
  others.onmessage = ({ data }) => {
    Object.assign(settings, readSettings({ ...settings, ...data, current: settings.current }));
    callback();
  };
}

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  keepForTab(settings.current);
  const stored = members(read("settings"));
  // Format 1 keeps its number until the engine has turned its menu into people.
  const format = stored.format === 1 ? 1 : SETTINGS_FORMAT;
  write("settings", JSON.stringify(withChanges(stored, change, format)));
  others?.postMessage(change);
  onChange();
}

function keepForTab(person: string): void {
  settings.current = person;
  writeForTab("current", person);
}

/** Stored settings that the engine has yet to turn into people. */
export function outdatedSettings(): string | null {
  const text = read("settings");
  return members(text).format === 1 ? text : null;
}

/** `after` is the key of the last of those people: the old text stays until they are stored. */
export function replaceSettings(text: string, after: string): void {
  write("settings", text, after);
  Object.assign(settings, readSettings(members(text)));
}
