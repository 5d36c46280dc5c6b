/** Gives back the records that an earlier release put aside because one entry was damaged. */

import type { Ask } from "../../engine/asking";
import type { FoundRecords } from "../../engine/view";
import { keysAfter, read, textsOf, write } from "../../platform/storage";
import { peopleAndRecords, storeWithPeople } from "../../store/people";
import { gamesOfEveryFrame, textsOfGames } from "../../store/saved-games";

const COPY_PREFIX = "damaged-records:";

/** The copies of damaged records in storage, and the work of returning them to their owners. */
export class FoundResults {
  /** The copies whose owner the engine could not tell. */
  unclaimed: FoundRecords[] = [];
  /** Whether the engine has yet to look at the copies in this visit. */
  isDue = true;
  isBusy = false;

  /**
   * Adds each copy to its owner's records and deletes the copy. Returns those owners' ids, or null
   * if storage is full. `answers` maps a copy's key to the owner whom the player has picked.
   */
  async recover(ask: Ask, answers: Record<string, string>): Promise<string[] | null> {
    this.isDue = false;
    if (!copyKeys().length) {
      this.unclaimed = [];
      return [];
    }
    this.isBusy = true;
    const before = storedTexts();
    const stored = { ...before, ...textsOfGames(gamesOfEveryFrame()) };
    const { changes, owners = {}, unclaimed = [] } = await ask({ op: "recover", stored, answers });
    this.isBusy = false;
    const hasAnotherTabWritten = JSON.stringify(storedTexts()) !== JSON.stringify(before);
    if (hasAnotherTabWritten) return this.recover(ask, answers);
    const deletions = Object.keys(owners).map((key) => [key, null]);
    if (deletions.length) {
      const isStored = storeWithPeople({ ...Object.fromEntries(deletions), ...changes });
      if (!isStored) return null;
    }
    this.unclaimed = unclaimed;
    return Object.values(owners);
  }

  /** Stops asking about a copy. The copy stays in storage. */
  disown(key: string): void {
    write(`told:${key}`, "1");
    this.unclaimed = this.unclaimed.filter((each) => each.key !== key);
  }
}

/** Returns the storage keys of the copies, except those that the player has said are nobody's. */
function copyKeys(): string[] {
  const keys = keysAfter(COPY_PREFIX).map((id) => COPY_PREFIX + id);
  return keys.filter((key) => read(`told:${key}`) === null);
}

/** Returns the stored people, records and copies, by their keys. */
function storedTexts(): Record<string, string> {
  return { ...peopleAndRecords(), ...textsOf(copyKeys()) };
}
