/** What the tests ask of Python themselves. The functions are those of the engine's own tests. */

import { readFileSync } from "node:fs";
import { pyodide } from "../../real-engine";

pyodide.runPython(`
import json
from datetime import date
from functools import cache
from classes import class_run
from families import stored_family
from playing import solving_moves
from ubongo.game.solo.forms.classroom import Classroom
from ubongo.storage.codec import write_command
from ubongo.teaching.results import write_result
class_run = cache(class_run)`);

/** Returns the value of a Python expression, which must be one that JSON can hold. */
export function python(expression: string) {
  return JSON.parse(pyodide.runPython(`json.dumps(${expression})`));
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
export const CAT_AND_BEAR: Record<string, string> = JSON.parse(
  pyodide.runPython(`
from ubongo.game.players.person import DEFAULT_PLAYERS, Person
from ubongo.storage.people import write_person
json.dumps({
    f"person:{key}": write_person(Person(animal, "", f"t-{key}", order))
    for order, (key, animal) in enumerate(DEFAULT_PLAYERS.items())
})`),
);

/** Returns a pupil's result code. In `moves`, s solves a puzzle, h takes a hint and x skips. */
export function resultCode(game: string, name: string, moves: string): string {
  return python(`write_result(class_run("${game}", "${moves}"), "${name}")`);
}
