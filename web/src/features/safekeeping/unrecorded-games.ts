/**
 * Takes saved games into the records if that has not happened: because the tab was closed too
 * soon, storage was full, or the game was played in a tab of an older release.
 */

import type { Games } from "../../play/games";
import { isRecorded, isSameMilestone } from "../../store/label";
import { recordsKey } from "../../store/people";
import {
  gamesOfEveryFrame,
  relabel,
  type SavedGame,
  savedGame,
  savedText,
} from "../../store/saved-games";

type Engine = Pick<Games, "ask" | "records" | "id">;

export class UnrecordedGames {
  /** The games that were unrecorded at the start and have yet to be looked at, the oldest first. */
  private waiting: string[] | undefined;
  private isBusy = false;

  /**
   * Records the next waiting game and then calls `done`. It takes one game at a time, so that a
   * player never waits behind many. Does nothing while a game is being recorded.
   */
  recordNext(games: Engine, done: () => void): void {
    this.waiting ??= gamesOfEveryFrame()
      .filter((game) => !isRecorded(game))
      .sort((a, b) => a.updated - b.updated)
      .map(({ id }) => id);
    const id = this.isBusy ? undefined : this.waiting.shift();
    if (id === undefined) return;
    this.isBusy = true;
    void recordGame(games, id).then(() => {
      this.isBusy = false;
      done();
    });
  }
}

/**
 * Adds a saved game's result to its players' records if that is still due, and updates the game's
 * label.
 */
async function recordGame(games: Engine, id: string): Promise<void> {
  const game = savedGame(id);
  if (!game || isRecorded(game) || id === games.id) return; // an open game records itself
  const save = savedText(id);
  const facts = await games.ask({ op: "inspect_save", save });
  const { worth, milestone = null, rung = null, people = [] } = facts;
  if (!worth) return;
  const isDue = milestone !== null && !isSameMilestone(milestone, game.recorded);
  const earned = isDue ? await games.records.recordSave(people, save, game.day) : null;
  if (!isUnchanged(game)) return;
  const results = earned ? { recorded: milestone, earned } : {};
  // The label must not call the game recorded before the records have been stored.
  relabel(id, { worth, milestone, rung, ...results }, ...game.owners.map(recordsKey));
}

/**
 * Returns whether the stored game still has this revision and recorded result. Another tab may have
 * changed it.
 */
function isUnchanged(game: SavedGame): boolean {
  const now = savedGame(game.id);
  return now?.revision === game.revision && isSameMilestone(now.recorded, game.recorded);
}
