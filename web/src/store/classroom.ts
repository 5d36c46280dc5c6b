/**
 * Stores a teacher's class game and each game's result codes. Nothing is cached, because another
 * tab may change them.
 */

import {
  CLASS_FORMAT,
  CLASS_LAYOUT,
  MOST_SHOWN,
  RESULTS_LAYOUT,
} from "../engine/teaching-catalogue";
import type { Level } from "../engine/view";
import { today } from "../platform/calendar";
import { randomWord } from "../platform/random";
import { keysAfter, members, read, remove, write } from "../platform/storage";
import { fitted } from "./layout";
import { isNewerThan } from "./newer-formats";

/** What a teacher has chosen for the class game. */
export interface ClassChoice {
  level: Level;
  count: number;
  /** The nonce that picks the game for a level and a count. `chance` is its stored name. */
  chance: string;
  /** A game to use instead of picking one: the teacher's own set, or an earlier game. */
  given: string;
  /** The latest games that were on show. Pupils may still be playing any of them. */
  shown: string[];
}

export interface Results {
  game: string;
  codes: string[];
  /** The day on which the latest code was added. */
  day: string;
}

/** Returns whether a newer release stored the class choice, which must then be left alone. */
export function isClassNewer(): boolean {
  return isNewerThan(CLASS_FORMAT, "class");
}

/** Returns whether a newer release stored a game's results, which must then be left alone. */
export function areResultsNewer(game: string): boolean {
  return isNewerThan(CLASS_FORMAT, `results:${game}`);
}

/** Returns the teacher's stored choice. On first use, it picks a nonce and stores that. */
export function classChoice(): ClassChoice {
  const stored = isClassNewer() ? {} : members(read("class"));
  const choice = fitted<ClassChoice>(CLASS_LAYOUT, stored);
  if (!choice.chance) {
    choice.chance = randomWord();
    store(choice);
  }
  return choice;
}

export function changeClass(change: Partial<ClassChoice>): void {
  store({ ...classChoice(), ...change });
}

/** Adds a game to the list of the latest games that the class has been shown. */
export function noteShown(game: string): void {
  const { shown } = classChoice();
  if (!shown.includes(game)) changeClass({ shown: [...shown, game].slice(-MOST_SHOWN) });
}

/** Returns every class game that has been shown lately or has stored results. */
export function knownGames(): string[] {
  return [...new Set([...classChoice().shown, ...keysAfter("results:").sort()])];
}

/** Returns the stored result codes of a class game. There are none if they cannot be read. */
export function resultsOf(game: string): Results {
  const stored = areResultsNewer(game) ? {} : members(read(`results:${game}`));
  return { game, ...fitted<Omit<Results, "game">>(RESULTS_LAYOUT, stored) };
}

/** Returns the results of every class game, the latest first. */
export function allResults(): Results[] {
  return keysAfter("results:")
    .map(resultsOf)
    .sort((a, b) => b.day.localeCompare(a.day));
}

/** Adds a pupil's result code to a class game, unless the game already has that code. */
export function addResult(game: string, code: string): void {
  const { codes } = resultsOf(game);
  storeResults({ game, codes: [...new Set([...codes, code])], day: today() });
}

export function removeResults(game: string, shouldRemove: (code: string) => boolean): void {
  const results = resultsOf(game);
  storeResults({ ...results, codes: results.codes.filter((code) => !shouldRemove(code)) });
}

/** Stores a game's result codes, or removes its key if there are none. */
function storeResults({ game, codes, day }: Results): void {
  if (areResultsNewer(game)) return;
  if (codes.length) write(`results:${game}`, JSON.stringify({ format: CLASS_FORMAT, day, codes }));
  else remove(`results:${game}`);
}

/** Stores the teacher's choice, unless that would overwrite a newer release's. */
function store(choice: ClassChoice): void {
  if (!isClassNewer()) write("class", JSON.stringify({ format: CLASS_FORMAT, ...choice }));
}
