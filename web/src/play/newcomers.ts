/** Tells who is new to a kind of puzzle, and so is offered its lesson. This needs no Python. */

import type { Parameters, View } from "../engine/view";
import { changePerson, currentPerson, type Person, personWith } from "../store/people";
import { hasLayers } from "../widgets/grid";
import { recordsText } from "./record-keeper";

/** What a lesson teaches: flat tiles, or blocks. */
export type Subject = "tiles" | "blocks";

/** Returns the lesson that prepares a player for a game on these grids. */
export function subjectOf(...grids: unknown[]): Subject {
  return grids.some(hasLayers) ? "blocks" : "tiles";
}

/** Returns the lesson for the game that these parameters ask for. A puzzle's code names its grid. */
export function subjectOfGame({ grid, puzzle, set }: Parameters): Subject {
  const wordsIn = (value = "") => value.toLowerCase().match(/[a-z]+/g) ?? [];
  return subjectOf(...wordsIn(grid), ...wordsIn(puzzle), ...wordsIn(set));
}

/**
 * Returns whether a person has neither had a lesson nor skipped it. Results excuse a person from
 * the lesson on tiles, unless that person began with blocks.
 */
export function isNewcomer({ id, taught, taught_blocks }: Person, subject: Subject): boolean {
  if (subject === "blocks") return !taught_blocks;
  const hasPlayedTiles = !taught_blocks && Boolean(recordsText(id));
  return !taught && !hasPlayedTiles;
}

/** Notes that a person needs a lesson no more. Whoever knew flat tiles before still knows them. */
export function markAsTaught(person: Person, subject: Subject): void {
  if (subject === "tiles") changePerson(person.id, { taught: true });
  else changePerson(person.id, { taught_blocks: true, taught: !isNewcomer(person, "tiles") });
}

/** Returns the newcomers among a game's `people`, which default to the current person. */
export function newcomersFor(subject: Subject, { people = currentPerson().id }: Parameters = {}) {
  return people
    .split(",")
    .flatMap((id) => personWith(id) ?? [])
    .filter((person) => isNewcomer(person, subject));
}

/**
 * Returns the newcomers who play these seats on this device. The current person stands in for a
 * player who is not stored here, as a guest's view or a link's names give no person.
 */
export function newcomersAt({ players, device, grids }: View, seats: number[]): Person[] {
  const here = seats.filter((seat) => !players[seat]?.bot && (!device || device.own === seat));
  const people = here.map((seat) => personWith(players[seat]?.person) ?? currentPerson());
  return [...new Set(people)].filter((person) => isNewcomer(person, subjectOf(...grids)));
}

/** Stops offering the lesson on blocks to those who have solved a block puzzle without it. */
export function excuseSolvers(view: View): void {
  const solvers = view.seats.filter(({ grid, status }) => hasLayers(grid) && status === "solved");
  const seats = solvers.map(({ seat }) => seat);
  for (const person of newcomersAt(view, seats)) markAsTaught(person, "blocks");
}
