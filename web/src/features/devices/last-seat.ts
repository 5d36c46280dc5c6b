/**
 * Stores this device's seat and progress in the last match that it joined, so that a guest can
 * rejoin.
 */

import { ANIMALS, MAX_NAME } from "../../engine/catalogue";
import type { Lay } from "../../engine/moves";
import type { Animal } from "../../engine/view";
import { members, read, readForTab, write, writeForTab } from "../../platform/storage";
import { currentPerson } from "../../store/people";
import { oneOf } from "../../store/settings";

const FORMAT = 2;

/** How far a guest has got with one puzzle. */
export interface Progress {
  /** The host's number for this attempt at a puzzle. */
  go: number;
  /** Whether the guest has seen the roll, which shows the puzzle before the clock runs. */
  hasLooked: boolean;
  /** The number of milliseconds for which the guest has seen the tiles. */
  clock: number;
  /** The moves of a solution that the host has not confirmed yet. Otherwise empty. */
  solve: Lay[];
}

export interface LastSeat {
  person: string;
  animal: Animal;
  name: string;
  match: number;
  seat: number;
  /** The code of the invitation that the guest last joined with. */
  used: string;
  progress: Progress;
}

/**
 * Returns the stored seat, with defaults for damaged values. If none is stored for the current
 * player, returns a blank seat with that player's name and animal.
 */
export function lastSeat(): LastSeat {
  const person = currentPerson();
  const stored = readStoredSeat();
  const isUsable = stored.person === person.id && Number(stored.format) <= FORMAT;
  const { animal, name, match, seat, progress } = isUsable ? stored : members(null);
  const { go, hasLooked, clock, solve } = Object(progress);
  return {
    person: person.id,
    animal: oneOf([person.animal, ...ANIMALS], animal),
    name: typeof name === "string" ? name.slice(0, MAX_NAME) : person.name,
    match: Number(match) || 0,
    seat: Number(seat) || 0,
    used: String(stored.used ?? ""),
    progress: {
      go: Number(go) || 0,
      hasLooked: hasLooked === true,
      clock: Number(clock) || 0,
      solve: Array.isArray(solve) ? solve : [],
    },
  };
}

/** Stores the seat both for the device and for this tab. */
export function rememberSeat(seat: LastSeat): void {
  const text = JSON.stringify({ format: FORMAT, ...seat });
  write("guest", text);
  writeForTab("guest", text);
}

/**
 * Returns the seat stored for the device, unless this tab has another seat in the same match. A
 * camera app opens a new tab, which needs the device's seat, but two tabs may also be two guests.
 */
function readStoredSeat(): Record<string, unknown> {
  const device = members(read("guest"));
  const tab = members(readForTab("guest"));
  const isAnotherGuest = tab.match && tab.match === device.match && tab.seat !== device.seat;
  return isAnotherGuest ? tab : device;
}
