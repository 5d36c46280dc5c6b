/** Who this device was in the last race that it joined, and where they sat. */

import { ANIMALS, MAX_NAME } from "../engine/catalogue";
import type { Animal } from "../engine/view";
import { currentPerson } from "./people";
import { oneOf } from "./settings";
import { members, read, write } from "./storage";

export interface LastVisit {
  animal: Animal;
  name: string;
  match: number;
  seat: number;
  /** The invitation that let it in. */
  used: string;
}

/** With none, or with another of the family playing now, it is that player who comes. */
export function lastVisit(): LastVisit {
  const own = currentPerson();
  const stored = members(read("guest"));
  const { animal, name, match, seat } = stored.person === own.id ? stored : members(null);
  return {
    animal: oneOf([own.animal, ...ANIMALS], animal),
    name: typeof name === "string" ? name.slice(0, MAX_NAME) : own.name,
    match: Number(match) || 0,
    seat: Number(seat) || 0,
    used: String(stored.used ?? ""),
  };
}

export function noteVisit(change: Partial<LastVisit>): void {
  const before = read("guest");
  const text = JSON.stringify({ format: 1, person: currentPerson().id, ...lastVisit(), ...change });
  if (text !== before) write("guest", text);
}
