/** Stores the game that this tab is playing, beside other tabs that may have it open too. */

import { FORMS } from "../engine/catalogue";
import { today } from "../platform/calendar";
import { frameName } from "../platform/host-page";
import { randomWord } from "../platform/random";
import { write } from "../platform/storage";
import { isRecorded, LABEL_FORMAT, type Label, type StoredLabel } from "./label";
import { recordsKey } from "./people";
import { tidyUp } from "./room";
import {
  discard,
  isSolvedStop,
  relabel,
  type SavedGame,
  savedGame,
  savedGames,
} from "./saved-games";

/** What changed a game: only its clock, a step that time brought about, or a player. */
export type Change = "clock" | "time" | "player";

/** One game's place in storage, as this tab sees it. */
export class Slot {
  id: string;
  /** These members of the label, as this tab last wrote them. */
  private stamp: Pick<StoredLabel, "revision" | "updated" | "day"> | null = null;
  private lastSave: string | null = null;
  private lastUpdated: number | null = null;

  /** Makes a slot for a new game, or for the saved game `from`. */
  constructor(from?: SavedGame) {
    this.id = from?.id ?? randomWord();
    if (from) this.stamp = { revision: from.revision, updated: from.updated, day: from.day };
  }

  /**
   * Gives an unfinished saved game a new revision, which pauses the game in every other tab.
   * Call this only once the engine has read the save, so that an unreadable game stays untouched.
   */
  takeOver(): void {
    const stored = savedGame(this.id);
    if (!this.stamp || !stored || stored.over || this.elsewhere) return;
    this.stamp.revision = randomWord();
    relabel(this.id, { revision: this.stamp.revision });
  }

  /** Returns the stored game if another tab has opened it or played on, and otherwise null. */
  get elsewhere(): SavedGame | null {
    const stored = savedGame(this.id);
    return stored && stored.revision !== this.stamp?.revision ? stored : null;
  }

  /**
   * Writes a game's save and label. If another tab has taken the game over, nothing is written
   * until a player moves here, and then the game is stored as a copy under a new id.
   */
  store(label: Label, save: string, change: Change): void {
    if (this.stamp && savedGame(this.id)?.revision !== this.stamp.revision) {
      if (change !== "player") return;
      this.id = randomWord();
      this.lastSave = null;
    }
    if (change !== "clock" || !this.stamp) this.stampProgress();
    if (save !== this.lastSave) write(`save:${this.id}`, save);
    this.lastSave = save;
    const whole = { format: LABEL_FORMAT, frame: frameName, ...this.stamp, ...label };
    // The label describes the save and the records, so it must not be stored before they are.
    const records = label.recorded === null ? [] : label.owners.map(recordsKey);
    write(`game:${this.id}`, JSON.stringify(whole), `save:${this.id}`, ...records);
    if (isSolvedStop(label)) discardOtherAttempts(this.id, label);
  }

  /** Gives the game a new revision and time. The first call also deletes old games. */
  private stampProgress(): void {
    if (this.lastUpdated === null) {
      tidyUp(this.id);
      this.lastUpdated = Math.max(0, ...savedGames().map(({ updated }) => updated));
    }
    this.lastUpdated = Math.max(Date.now(), this.lastUpdated + 1);
    this.stamp = { revision: randomWord(), updated: this.lastUpdated, day: today() };
  }
}

/** Deletes the same player's unfinished attempts at a journey stop that they have now solved. */
function discardOtherAttempts(solvedId: string, solved: Label): void {
  for (const game of savedGames()) {
    const isAbandoned = game.id !== solvedId && !game.over && isRecorded(game);
    if (isAbandoned && haveSameOwners(game, solved) && haveSameForm(game, solved)) discard(game.id);
  }
}

function haveSameOwners({ owners: ours }: Label, { owners: theirs }: Label): boolean {
  return ours.length === theirs.length && ours.every((id, index) => id === theirs[index]);
}

/** Returns whether two games have the same solo form and value, such as `journey=12`. */
function haveSameForm({ parameters: ours }: Label, { parameters: theirs }: Label): boolean {
  return FORMS.every(({ name }) => ours[name] === theirs[name]);
}
