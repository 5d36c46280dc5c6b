/** The choices in the menu, before they become a game's address. */

import type { Address } from "../engine/requests";
import type { Level, Scoring, Skill } from "../engine/view";
import { today } from "../platform/address";
import { nameOf } from "../text/text";

export interface DraftPlayer {
  name: string;
  bot: Skill | null;
  level: Level;
  seconds: number;
}

export interface Draft {
  mode: (typeof MODES)[number];
  players: DraftPlayer[];
  /** Whether each player has a level and a time of their own. */
  handicaps: boolean;
  scoring: Scoring;
  form: (typeof FORMS)[number];
  length: number;
  soloLevel: Level;
}

export type Edit = (change: Partial<Draft>) => void;

export const MODES = ["hotseat", "table", "solo"] as const;
export const FORMS = ["minutes", "puzzles", "daily", "practice"] as const;
export const LEVELS: Level[] = ["kids", "easy", "hard", "expert"];
export const SKILLS: Skill[] = ["easy", "medium", "hard"];
export const SECONDS = [30, 60, 90, 120, 0];
export const LENGTHS = [5, 10, 20];
export const MAX_PLAYERS = 4;
export const MAX_NAME = 60;

export function newPlayer(like?: DraftPlayer): DraftPlayer {
  return readPlayer({ level: like?.level, seconds: like?.seconds });
}

/** A draft from stored data. With none, it is the menu of a first visit. */
export function readDraft(stored: unknown): Draft {
  const { mode, players, handicaps, scoring, form, length, soloLevel } = Object(stored);
  const listed = Array.isArray(players) && players.length ? players : [null, null];
  return {
    mode: oneOf(MODES, mode, "hotseat"),
    players: listed.slice(0, MAX_PLAYERS).map(readPlayer),
    handicaps: handicaps === true,
    scoring: oneOf(["no-luck"], scoring, "classic"),
    form: oneOf(FORMS, form, "minutes"),
    length: oneOf(LENGTHS, length, 5),
    soloLevel: oneOf(LEVELS, soloLevel, "easy"),
  };
}

function readPlayer(stored: unknown): DraftPlayer {
  const { name, bot, level, seconds } = Object(stored);
  return {
    name: typeof name === "string" ? name.slice(0, MAX_NAME) : "",
    bot: oneOf(SKILLS, bot, null),
    level: oneOf(LEVELS, level, "easy"),
    seconds: oneOf(SECONDS, seconds, 60),
  };
}

function oneOf<const T>(options: readonly T[], value: unknown, otherwise: T): T {
  return options.find((option) => option === value) ?? otherwise;
}

/** `rung` is where practice has got to. */
export function addressOf(draft: Draft, rung: number): Address {
  const { mode, players, scoring, form, length, soloLevel } = draft;
  if (mode === "solo" && form === "daily") return { mode, daily: today() };
  if (mode === "solo" && form === "practice") return { mode, practice: String(rung) };
  if (mode === "solo") return { mode, level: soloLevel, [form]: String(length) };
  // In an address, a comma parts two names and "bot:" seats a bot.
  const typed = players.map(({ name, bot }) => ({
    name: name
      .replaceAll(",", " ")
      .trim()
      .replace(/^(bot):/i, "$1 "),
    bot,
  }));
  return {
    mode,
    scoring,
    players: typed.map(({ bot }, seat) => (bot ? `bot:${bot}` : nameOf(typed, seat))).join(),
    level: players.map(({ level }) => level).join(),
    seconds: players.map(({ seconds }) => seconds).join(),
  };
}
