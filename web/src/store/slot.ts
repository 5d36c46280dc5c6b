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
  ownersOf,
  relabel,
  type SavedGame,
  savedGame,
  savedGames,
} from "./saved-games";

/** What a game has changed by: nothing but its clock, what comes with time alone, or a player. */
export type Change = "clock" | "time" | "player";

export class Slot {
  id: string;
  /** These members of the label, as this tab last wrote them. */
  private stamp: Pick<StoredLabel, "revision" | "updated" | "day"> | null = null;
  private save: string | null = null;
  private latest: number | null = null;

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

  /** The game as another tab has left it, if another tab has opened it or played on. */
  get elsewhere(): SavedGame | null {
    const stored = savedGame(this.id);
    return stored && stored.revision !== this.stamp?.revision ? stored : null;
  }

  /** Once another tab has taken the game over, this one writes nothing until a player moves in it. */
  store(label: Label, save: string, change: Change): void {
    if (this.stamp && savedGame(this.id)?.revision !== this.stamp.revision) {
      if (change !== "player") return;
      this.id = randomWord();
      this.save = null;
    }
    if (change !== "clock" || !this.stamp) this.stampProgress();
    if (save !== this.save) write(`save:${this.id}`, save);
    this.save = save;
    const whole = { format: LABEL_FORMAT, frame: frameName, ...this.stamp, ...label };
    // A label is only true of the save, and the records, that it was written with.
    const records = label.recorded === null ? [] : ownersOf(label).map(recordsKey);
    write(`game:${this.id}`, JSON.stringify(whole), `save:${this.id}`, ...records);
    if (isSolvedStop(label)) discardOtherGoes(this.id, label);
  }

  private stampProgress(): void {
    if (this.latest === null) {
      tidyUp(this.id);
      this.latest = Math.max(0, ...savedGames().map(({ updated }) => updated));
    }
    this.latest = Math.max(Date.now(), this.latest + 1);
    this.stamp = { revision: randomWord(), updated: this.latest, day: today() };
  }
}

/** A stop that has been solved leaves no unfinished go at it behind. */
function discardOtherGoes(solved: string, label: Label): void {
  const goAt = (game: Label) =>
    String([ownersOf(game), FORMS.map(({ name }) => game.parameters[name])]);
  for (const game of savedGames()) {
    const isAbandoned = game.id !== solved && !game.over && isRecorded(game);
    if (isAbandoned && goAt(game) === goAt(label)) discard(game.id);
  }
}
