/** What is chosen in the menu, as it is kept in the settings. */

import {
  FORMS,
  LEVELS,
  MAX_NAME,
  MAX_PLAYERS,
  MODES,
  SCORINGS,
  SECONDS,
  SKILLS,
  USUAL_LEVEL,
  USUAL_SECONDS,
} from "../engine/catalogue";
import type { Level, Mode, Skill } from "../engine/view";

export interface Handicap {
  level: Level;
  seconds: number;
}

export interface MenuPlayer extends Handicap {
  name: string;
  bot: Skill | null;
  /** Their own level and time, kept for while handicaps are switched off. */
  own?: Handicap;
}

export interface MenuChoices {
  mode: Mode;
  players: MenuPlayer[];
  /** Whether each player has a level and a time of their own. */
  handicaps: boolean;
  scoring: string;
  form: string;
  length: number;
  soloLevel: Level;
}

export const MENU_FORMS = FORMS.filter((form) => form.in_menu);

export function newPlayer(like?: MenuPlayer): MenuPlayer {
  return readPlayer({ level: like?.level, seconds: like?.seconds });
}

/** Off, everybody plays as the first does. On again, each has what they had. */
export function withHandicaps({ players }: MenuChoices, handicaps: boolean): Partial<MenuChoices> {
  const shared = readHandicap(players[0]);
  const isEven = players.every(
    (each) => each.level === shared.level && each.seconds === shared.seconds,
  );
  const switched = players.map(({ own, ...player }) =>
    handicaps
      ? { ...player, ...own }
      : { ...player, ...shared, ...(isEven ? {} : { own: readHandicap(player) }) },
  );
  return { handicaps, players: switched };
}

/** From stored data. With none, it is the menu of a first visit. */
export function readMenuChoices(stored: unknown): MenuChoices {
  const { mode, players, handicaps, scoring, form, length, soloLevel } = Object(stored);
  const listed = Array.isArray(players) && players.length ? players : [null, null];
  return {
    mode: oneOf(MODES, mode),
    players: listed.slice(0, MAX_PLAYERS).map(readPlayer),
    handicaps: handicaps === true,
    scoring: oneOf(
      SCORINGS.map(({ name }) => name),
      scoring,
    ),
    form: oneOf(
      MENU_FORMS.map(({ name }) => name),
      form,
    ),
    length: oneOf(
      MENU_FORMS.flatMap(({ lengths }) => lengths),
      length,
    ),
    soloLevel: oneOf([USUAL_LEVEL, ...LEVELS], soloLevel),
  };
}

function readPlayer(stored: unknown): MenuPlayer {
  const { name, bot, own } = Object(stored);
  return {
    name: typeof name === "string" ? name.slice(0, MAX_NAME) : "",
    bot: oneOf([null, ...SKILLS], bot),
    ...readHandicap(stored),
    ...(own ? { own: readHandicap(own) } : {}),
  };
}

function readHandicap(stored: unknown): Handicap {
  const { level, seconds } = Object(stored);
  return {
    level: oneOf([USUAL_LEVEL, ...LEVELS], level),
    seconds: oneOf([USUAL_SECONDS, ...SECONDS], seconds),
  };
}

/** The value if it is among the options, or else the first of them. */
export function oneOf<T>(options: T[], value: unknown): T {
  return options[Math.max(0, options.indexOf(value as T))] as T;
}
