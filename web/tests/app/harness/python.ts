/** What the tests ask of Python themselves. The functions are those of the engine's own tests. */

import { readFileSync } from "node:fs";
import { callPython } from "../../real-engine";

/** Returns the JSON value of an expression, which may use the `NAMES` in tests/page_requests.py. */
export function python(expression: string) {
  return callPython("evaluate", expression);
}

/** Returns the text of a file in tests/fixtures. */
export function fixture(name: string): string {
  return readFileSync(`../tests/fixtures/${name}`, "utf8");
}

/**
 * Returns what is stored for a family that has had the lesson. Each player has solved so many stops
 * of the journey, and so many days before `today`.
 */
export function family(people: number, { stops = 0, days = 0, today = "2031-04-07" } = {}) {
  const stored = python(
    `stored_family(${people}, ${stops}, ${days}, date.fromisoformat("${today}"))`,
  );
  return stored as Record<string, string>;
}

/** What is stored for Cat and Bear, two players who have yet to take the lesson. */
export const CAT_AND_BEAR: Record<string, string> = python("default_players()");

/** Returns a pupil's result code. In `moves`, s solves a puzzle, h takes a hint and x skips. */
export function resultCode(game: string, name: string, moves: string): string {
  return python(`write_result(class_run("${game}", "${moves}"), "${name}")`);
}
