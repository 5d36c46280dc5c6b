/** Gives back the records that an earlier release put aside because one entry was damaged. */

import type { Ask } from "../../engine/asking";
import type { FoundRecords } from "../../engine/view";
import { keysAfter, read, textsOf, write } from "../../platform/storage";
import { peopleAndRecords, storeWithPeople } from "../../store/people";
import { gamesOfEveryFrame, textsOfGames } from "../../store/saved-games";

const PUT_ASIDE = "damaged-records:";

export class FoundResults {
  /** The copies whose owner the engine could not tell. */
  unclaimed: FoundRecords[] = [];
  /** Whether the engine has yet to look at the copies in this visit. */
  isDue = true;
  isBusy = false;

  /**
   * Adds each copy to its owner's records, and returns those owners, or null if there is no room.
   * `answers` names the owners of some copies by their keys.
   */
  async recover(ask: Ask, answers: Record<string, string>): Promise<string[] | null> {
    this.isDue = false;
    if (!copyKeys().length) {
      this.unclaimed = [];
      return [];
    }
    this.isBusy = true;
    const before = facts();
    const stored = { ...before, ...textsOfGames(gamesOfEveryFrame()) };
    const { changes, owners = {}, unclaimed = [] } = await ask({ op: "recover", stored, answers });
    this.isBusy = false;
    const hasAnotherTabWritten = JSON.stringify(facts()) !== JSON.stringify(before);
    if (hasAnotherTabWritten) return this.recover(ask, answers);
    const copies = Object.keys(owners).map((key) => [key, null]);
    if (copies.length && !storeWithPeople({ ...Object.fromEntries(copies), ...changes }))
      return null;
    this.unclaimed = unclaimed;
    return Object.values(owners);
  }

  /** Stops asking about a copy. The copy stays in storage. */
  disown(key: string): void {
    write(`told:${key}`, "1");
    this.unclaimed = this.unclaimed.filter((each) => each.key !== key);
  }
}

function copyKeys(): string[] {
  const keys = keysAfter(PUT_ASIDE).map((id) => PUT_ASIDE + id);
  return keys.filter((key) => read(`told:${key}`) === null);
}

function facts(): Record<string, string> {
  return { ...peopleAndRecords(), ...textsOf(copyKeys()) };
}
