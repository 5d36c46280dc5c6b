/**
 * Makes room in storage from what matters least. A game that somebody has begun, or whose results
 * are not yet in the records, is never deleted here.
 */

import type { Worth } from "../engine/view";
import { keysAfter, type RoomMaker, read, storeNow } from "../platform/storage";
import { isRecorded } from "./label";
import { discard, gamesOfEveryFrame, keysOfGame, type SavedGame } from "./saved-games";

/** How many characters the games of each worth may take together. The latest one always stays. */
const BUDGETS: [Worth, number][] = [
  ["untouched", 40_000],
  ["brief", 6000],
  ["finished", 150_000],
  ["class", 300_000],
];
/** When storage is full, games of these worths are deleted in this order. */
const EXPENDABLE: Worth[] = ["untouched", "brief", "finished"];

/** A key of spaces that keeps room for records. It shrinks when games have filled the rest. */
const RESERVE = { key: "reserve", characters: 16_384, step: 256 };

/** Deletes the oldest games beyond each budget, and fills the reserve if there is room for it. */
export function tidyUp(openGame: string): void {
  const games = deletableGames(openGame);
  for (const [worth, budget] of BUDGETS) {
    let used = 0;
    for (const [age, game] of games.filter((each) => worthOf(each) === worth).entries()) {
      used += sizeOf(game);
      if (age > 0 && used > budget) discard(game.id);
    }
  }
  if (reserved() < RESERVE.characters) storeNow(RESERVE.key, " ".repeat(RESERVE.characters));
}

/** Returns the rules for full storage. `openGame` gives the id of the game that is on the screen. */
export function roomMaker(openGame: () => string | null): RoomMaker {
  return {
    canWait: isKeyOfAGame,
    makeRoomFor(key) {
      const gameId = leastValuable(openGame(), key);
      if (gameId !== undefined) {
        discard(gameId);
        return true;
      }
      if (isKeyOfAGame(key) || !reserved()) return false;
      return !storeNow(RESERVE.key, " ".repeat(Math.max(reserved() - RESERVE.step, 0)));
    },
  };
}

/** Returns whether deleting a game would lose more than its final screen. */
export function isWorthKeeping(game: SavedGame): boolean {
  return !isRecorded(game) || !EXPENDABLE.includes(worthOf(game));
}

/** Returns the id of the game to delete first, to make room for `wantedKey`. */
function leastValuable(openGame: string | null, wantedKey: string): string | undefined {
  const isSpared = (id: string) => id === openGame || keysOfGame(id).includes(wantedKey);
  const withoutLabel = keysAfter("save:").filter((id) => read(`game:${id}`) === null);
  const oldestFirst = deletableGames(openGame).reverse();
  const expendable = EXPENDABLE.flatMap((worth) =>
    oldestFirst.filter((game) => worthOf(game) === worth).map(({ id }) => id),
  );
  return [...withoutLabel, ...expendable].find((id) => !isSpared(id));
}

/** Returns the games whose results are safe in the records, the latest first. */
function deletableGames(openGame: string | null): SavedGame[] {
  return gamesOfEveryFrame()
    .filter((game) => game.id !== openGame && isRecorded(game))
    .sort((a, b) => b.updated - a.updated);
}

/**
 * Returns how much a game is worth keeping. A replayed puzzle counts as brief, because it is never
 * offered again. A game that the engine has not rated counts as begun.
 */
function worthOf({ replay, worth }: SavedGame): Worth {
  return replay ? "brief" : (worth ?? "begun");
}

/** Returns how many characters a game takes in storage. */
function sizeOf({ id }: SavedGame): number {
  return keysOfGame(id).reduce((sum, key) => sum + (read(key)?.length ?? 0), 0);
}

/** Returns how many characters the reserve holds now. */
function reserved(): number {
  return read(RESERVE.key)?.length ?? 0;
}

function isKeyOfAGame(key: string): boolean {
  return /^(game|save):/.test(key);
}
