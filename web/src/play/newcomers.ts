/** Tells who is new to the game, and so is offered the lesson. This must work without Python. */

import type { Parameters, View } from "../engine/view";
import { currentPerson, type Person, personWith } from "../store/people";
import { recordsText } from "./record-keeper";

/** Returns whether a person has neither had the lesson nor skipped it, and has no results. */
export function isNewcomer({ id, taught }: Person): boolean {
  return !taught && !recordsText(id);
}

/** Returns the newcomers among a game's `people`, which default to the current person. */
export function newcomersFor({ people = currentPerson().id }: Parameters): Person[] {
  return people
    .split(",")
    .flatMap((id) => personWith(id) ?? [])
    .filter(isNewcomer);
}

/**
 * Returns the newcomers who play these seats on this device. The current person stands in for a
 * player who is not stored here, as a guest's view or a link's names give no person.
 */
export function newcomersAt({ players, device }: View, seats: number[]): Person[] {
  const here = seats.filter((seat) => !players[seat]?.bot && (!device || device.own === seat));
  const people = here.map((seat) => personWith(players[seat]?.person) ?? currentPerson());
  return [...new Set(people)].filter(isNewcomer);
}
