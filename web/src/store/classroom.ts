/** A teacher's class game, and the result codes of each game. Every read is fresh, for other tabs. */

import { CLASS_COUNTS, LEVELS, USUAL_LEVEL } from "../engine/catalogue";
import type { Level } from "../engine/view";
import { today } from "../platform/calendar";
import { randomWord } from "../platform/random";
import { keysAfter, members, read, remove, write } from "../platform/storage";
import { isNewerThan } from "./newer-formats";
import { oneOf } from "./settings";

const FORMAT = 1;
const USUAL_COUNT = 5;
const MOST_SHOWN = 30;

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
  return isNewerThan(FORMAT, "class");
}

export function areResultsNewer(game: string): boolean {
  return isNewerThan(FORMAT, `results:${game}`);
}

export function classChoice(): ClassChoice {
  const stored = isClassNewer() ? {} : members(read("class"));
  const choice = {
    level: oneOf([USUAL_LEVEL, ...LEVELS], stored.level),
    count: oneOf([USUAL_COUNT, ...CLASS_COUNTS], stored.count),
    chance: text(stored.chance) || randomWord(),
    given: text(stored.given),
    shown: Array.isArray(stored.shown) ? stored.shown.map(text).slice(-MOST_SHOWN) : [],
  };
  if (choice.chance !== stored.chance) store(choice);
  return choice;
}

export function changeClass(change: Partial<ClassChoice>): void {
  store({ ...classChoice(), ...change });
}

export function noteShown(game: string): void {
  const { shown } = classChoice();
  if (!shown.includes(game)) changeClass({ shown: [...shown, game] });
}

/** Those that a class may have been given. */
export function knownGames(): string[] {
  return [...new Set([...classChoice().shown, ...keysAfter("results:").sort()])];
}

export function resultsOf(game: string): Results {
  const { codes, day } = areResultsNewer(game) ? {} : members(read(`results:${game}`));
  return { game, codes: Array.isArray(codes) ? codes.map(text) : [], day: text(day) };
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
  if (codes.length) write(`results:${game}`, JSON.stringify({ format: FORMAT, day, codes }));
  else remove(`results:${game}`);
}

function store(choice: ClassChoice): void {
  if (!isClassNewer()) write("class", JSON.stringify({ format: FORMAT, ...choice }));
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
