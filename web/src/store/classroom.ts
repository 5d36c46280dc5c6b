/** A teacher's class game, and the result codes of each game. Every read is fresh, for other tabs. */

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

export interface ClassChoice {
  level: Level;
  count: number;
  /** With the two above it gives the game, so a choice that is taken back finds its results again. */
  chance: string;
  /** In their place: a set of one's own, or an earlier game. */
  given: string;
  /** The latest games that were on show. Pupils may still be playing any of them. */
  shown: string[];
}

export interface Results {
  game: string;
  codes: string[];
  /** Of the latest. */
  day: string;
}

export function isClassNewer(): boolean {
  return isNewerThan(CLASS_FORMAT, "class");
}

export function areResultsNewer(game: string): boolean {
  return isNewerThan(CLASS_FORMAT, `results:${game}`);
}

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

export function noteShown(game: string): void {
  const { shown } = classChoice();
  if (!shown.includes(game)) changeClass({ shown: [...shown, game].slice(-MOST_SHOWN) });
}

/** Those that a class may have been given. */
export function knownGames(): string[] {
  return [...new Set([...classChoice().shown, ...keysAfter("results:").sort()])];
}

export function resultsOf(game: string): Results {
  const stored = areResultsNewer(game) ? {} : members(read(`results:${game}`));
  return { game, ...fitted<Omit<Results, "game">>(RESULTS_LAYOUT, stored) };
}

/** The latest first. */
export function allResults(): Results[] {
  return keysAfter("results:")
    .map(resultsOf)
    .sort((a, b) => b.day.localeCompare(a.day));
}

export function addResult(game: string, code: string): void {
  const { codes } = resultsOf(game);
  storeResults({ game, codes: [...new Set([...codes, code])], day: today() });
}

export function removeResults(game: string, doomed: (code: string) => boolean): void {
  const results = resultsOf(game);
  storeResults({ ...results, codes: results.codes.filter((code) => !doomed(code)) });
}

function storeResults({ game, codes, day }: Results): void {
  if (areResultsNewer(game)) return;
  if (codes.length) write(`results:${game}`, JSON.stringify({ format: CLASS_FORMAT, day, codes }));
  else remove(`results:${game}`);
}

function store(choice: ClassChoice): void {
  if (!isClassNewer()) write("class", JSON.stringify({ format: CLASS_FORMAT, ...choice }));
}
