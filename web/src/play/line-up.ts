/** Turns the choices made on the home screens into the parameters of a match or a timed run. */

import {
  FORMS,
  type FormEntry,
  MAX_PLAYERS,
  MAX_SECONDS,
  type MatchOptions,
  MODES,
  type ModeEntry,
  PRESETS,
  RIVAL_FOR,
  SHORT_MATCH,
  UNHURRIED_LEVELS,
  USUAL_PRESET,
  USUAL_SECONDS,
} from "../engine/catalogue";
import type { CardView, Parameters, View } from "../engine/view";
import { currentPerson, type Person, people, personWith } from "../store/people";
import {
  contestNamed,
  gridIn,
  modeNamed,
  type Other,
  oneOf,
  readOther,
  type Seat,
  settings,
  type Together,
  twistIn,
  unusual,
} from "../store/settings";
import { displayName, type Seated } from "../text/names";
import { gridNamed } from "../widgets/grid";
import { hasRoomForRace } from "./race-fit";

export const TIMED_FORMS = FORMS.filter((form) => form.in_menu);
/** The solo form that a child is offered first, because it has no clock. */
const UNTIMED_FORM = "practice";

/** Returns a bot's seat, with the default skill, level and time limit. */
export const newBot = () => readOther({});
/** Returns a seat for a player on another device, with the default level and time limit. */
export const newGuest = () => readOther({ bot: null });

/**
 * Returns who plays the next match. Until seats have been chosen, that is the people on this
 * device, or the only person and a bot of their level.
 */
export function lineUp(): (Person | Other)[] {
  const { mode, others: invited, watching } = settings.together;
  if (modeNamed(mode).has_guests) {
    const players = [...(watching ? [] : [currentPerson()]), ...invited].slice(0, MAX_PLAYERS);
    return players.length ? players : [newGuest()];
  }
  const chosen = settings.together.seats.flatMap<Person | Other>((seat) =>
    "person" in seat ? (personWith(seat.person) ?? []) : seat,
  );
  if (chosen.length) return chosen;
  const current = currentPerson();
  const others = people()
    .filter((person) => person !== current)
    .slice(0, MAX_PLAYERS - 1);
  const family = people().filter((person) => person === current || others.includes(person));
  const { level } = current;
  return others.length ? family : [current, { ...newBot(), bot: RIVAL_FOR[level], level }];
}

/** Returns the change to the match options that makes these the players of the next match. */
export function seating(players: (Person | Other)[]): Partial<Together> {
  return modeNamed(settings.together.mode).has_guests
    ? { others: players.filter((player) => "bot" in player) }
    : { seats: players.map(seatOf) };
}

/** Returns a player's seat as it is stored: a person by their id, and anybody else as they are. */
function seatOf(player: Person | Other): Seat {
  return "bot" in player ? player : { person: player.id };
}

/** Returns the players in the form that the functions for names and avatars take. */
export function seated(players: (Person | Other)[]): Seated {
  return players.map((player) =>
    "bot" in player
      ? { name: "", bot: player.bot, person: "", vacant: !player.bot }
      : { name: displayName(player), bot: null, person: player.id },
  );
}

/** Returns the mode of a card's begun match, or else the chosen mode, or else what suits the screen. */
export function modeNow(card?: CardView): ModeEntry {
  const mode = card?.mode ?? settings.together.mode;
  return mode ? modeNamed(mode) : modeForScreen(seated(lineUp()), settings.together.grid);
}

/** Returns a race if this screen has room for one, and else the mode in which players take turns. */
function modeForScreen(players: { bot: unknown }[], grid: string): ModeEntry {
  const isRace = hasRoomForRace(players, grid);
  return (isRace && MODES.find(({ round_a_table }) => round_a_table)) || modeNamed("");
}

/**
 * Returns what "Play again" starts after a game that was set up in the menus. If a match's mode is
 * left to the screen, it is picked anew, because the screen may have been turned or resized.
 */
export function rematchParameters(view: View): Parameters {
  const again = view.again ?? {};
  const keepsMode = view.kind === "run" || view.device || settings.together.mode;
  if (keepsMode) return again;
  return { ...again, mode: modeForScreen(view.players, gridIn(view.grids[0])).name };
}

/** Returns the name of the preset that the match options agree with, or undefined if none does. */
export function presetOf(together: Together): string | undefined {
  const isChosen = (options: MatchOptions) =>
    Object.entries(options).every(([name, value]) => Reflect.get(together, name) === value);
  return Object.entries(PRESETS).find(([, options]) => isChosen(options))?.[0];
}

/**
 * Returns the change to the match options that picks a preset. The usual preset also leaves the
 * mode to the screen again, unless the match is on several devices.
 */
export function presetChange(preset: string): Partial<Together> {
  const resetsMode = preset === USUAL_PRESET && !modeNow().has_guests;
  return { rounds: SHORT_MATCH, ...(resetsMode ? { mode: "" } : {}), ...PRESETS[preset] };
}

/** Returns whether the chosen match is evened out, as Quick is. Such a match looks after children. */
export function isEvenedOut(): boolean {
  const { balance, contest } = settings.together;
  return balance && contestNamed(contest).has_gems;
}

/**
 * Returns a player's time for a round, where 0 is untimed. A time that was chosen for the player
 * stands. Otherwise a child has no clock in an evened-out match.
 */
export function secondsFor(player: Person | Other, inEvenedOutMatch: boolean): number {
  const isBot = "bot" in player && player.bot !== null;
  const isUnhurried = inEvenedOutMatch && !isBot && UNHURRIED_LEVELS.includes(player.level);
  return player.seconds ?? (isUnhurried ? 0 : USUAL_SECONDS);
}

/**
 * Returns the hourglass that a player's time comes to on the chosen match's grid. Blocks take
 * longer, so every time grows alike, and a child who has extra time keeps that advantage.
 */
export function secondsOnGrid(seconds: number): number {
  const usual = gridNamed(settings.together.grid).entry.seconds;
  return Math.min(Math.round((seconds * usual) / USUAL_SECONDS), MAX_SECONDS);
}

/** Returns the parameters of the chosen match. They have no mode if that is left to the screen. */
export function matchParameters(): Parameters {
  const { mode, scoring, rounds, balance, watching } = settings.together;
  const { has_guests } = modeNamed(mode);
  const players = lineUp();
  const personIds = seated(players).map(({ person }) => person);
  const starter = currentPerson().id;
  return {
    ...(mode ? { mode } : {}),
    scoring,
    rounds: String(rounds),
    balance: balance ? "auto" : "off",
    ...unusual(settings.together),
    players: players.map((player) => nameParameter(player, has_guests)).join(),
    ...(has_guests && watching ? { watching: "1" } : {}),
    level: players.map(({ level }) => level).join(),
    seconds: players.map((player) => secondsOnGrid(secondsFor(player, isEvenedOut()))).join(),
    ...(isEvenedOut() ? { helping: "1" } : {}),
    people: personIds.join(),
    ...(personIds.includes(starter) ? {} : { owner: starter }),
  };
}

/**
 * Returns a player's entry in the `players` parameter. On several devices people have no name yet,
 * because each gives theirs when they join.
 */
function nameParameter(player: Person | Other, hasGuests: boolean): string {
  if ("bot" in player) return player.bot ? `bot:${player.bot}` : "";
  if (hasGuests) return "";
  // A comma would start another name, and "bot:" would seat a bot.
  const withoutCommas = displayName(player).replaceAll(",", " ").trim();
  return withoutCommas.replace(/^(bot):/i, "$1 ") || "?";
}

/** Returns whether a solo form can be played on a grid. */
export function isPlayableOn(form: FormEntry, grid: string): boolean {
  return !gridNamed(grid).entry.refused_forms.includes(form.name);
}

/** Returns the person's choices once they have picked a solo form. A grid that lacks it gives way. */
export function withForm(person: Person, form: FormEntry): Pick<Person, "form" | "grid"> {
  return { form: form.name, grid: isPlayableOn(form, person.grid) ? person.grid : gridIn(null) };
}

/**
 * Returns the timed solo run that a person has chosen. Defaults stand in for what is missing, and
 * for a form or a twist that the chosen grid lacks.
 */
export function timedChoice(person: Person) {
  const forms = TIMED_FORMS.filter((each) => isPlayableOn(each, person.grid));
  const isUnhurried = UNHURRIED_LEVELS.includes(person.level);
  const usual = isUnhurried ? forms.find(({ name }) => name === UNTIMED_FORM) : forms[0];
  const form = (forms.find(({ name }) => name === person.form) ?? usual) as FormEntry;
  const level = person.solo_level ?? person.level;
  return {
    form,
    length: oneOf(form.lengths, person.length),
    level,
    twist: twistIn(form.takes_twist ? person.twist : null, person.grid),
    grid: form.takes_grid ? person.grid : gridIn(null),
  };
}

/** Returns the parameters that start the timed solo run that a person has chosen. */
export function timedParameters(person: Person): Parameters {
  const { form, length, level, twist, grid } = timedChoice(person);
  // The form's own parameter holds a level or a length. With neither, the engine picks the value.
  const value = form.takes_level ? level : length && String(length);
  return {
    mode: "solo",
    level: value ? level : person.level,
    ...(value ? { [form.name]: value } : { menu_form: form.name }),
    ...unusual({ twist, grid }),
  };
}
