/** Who this device was in the last race that it joined, where they sat, and how far they had got. */

import { ANIMALS, MAX_NAME } from "../../engine/catalogue";
import type { Lay } from "../../engine/moves";
import type { Animal } from "../../engine/view";
import { members, read, readForTab, write, writeForTab } from "../../platform/storage";
import { currentPerson } from "../../store/people";
import { oneOf } from "../../store/settings";

const FORMAT = 2;

/** At one puzzle. */
export interface Progress {
  go: number;
  /** At its roll, which shows the puzzle before the clock runs. */
  hasLooked: boolean;
  /** For how long its tiles have been seen. */
  clock: number;
  /** A move for each tile, from when it is solved until the host has counted that. */
  solve: Lay[];
}

export interface LastSeat {
  person: string;
  animal: Animal;
  name: string;
  match: number;
  seat: number;
  /** The invitation that let it in. */
  used: string;
  progress: Progress;
}

/** With none, or with another of the family playing now, it is that player who comes. */
export function lastSeat(): LastSeat {
  const own = currentPerson();
  const stored = latest();
  const isTheirs = stored.person === own.id && Number(stored.format) <= FORMAT;
  const { animal, name, match, seat, progress } = isTheirs ? stored : members(null);
  const { go, hasLooked, clock, solve } = Object(progress);
  return {
    person: own.id,
    animal: oneOf([own.animal, ...ANIMALS], animal),
    name: typeof name === "string" ? name.slice(0, MAX_NAME) : own.name,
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

export function rememberSeat(seat: LastSeat): void {
  const text = JSON.stringify({ format: FORMAT, ...seat });
  write("guest", text);
  writeForTab("guest", text);
}

/** A camera app opens a new tab, which has only the device's. But two tabs may be two guests. */
function latest(): Record<string, unknown> {
  const [device, tab] = [members(read("guest")), members(readForTab("guest"))];
  return tab.match && tab.match === device.match && tab.seat !== device.seat ? tab : device;
}
