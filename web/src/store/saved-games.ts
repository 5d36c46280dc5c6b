/** Lists and deletes the games in storage. Each game is the engine's save and a small label. */

import { FORMS, TIER_FOR, USUAL_LEVEL } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { isSameFrame } from "../platform/frame-name";
import { frameName } from "../platform/host-page";
import { keysAfter, members, read, remove, textsOf, write } from "../platform/storage";
import { LABEL_FORMAT, type Label, readLabel, type StoredLabel } from "./label";
import { personWith } from "./people";

/** The script's name holds its content hash, so it tells one release from another. */
const THIS_RELEASE = import.meta.url;

export type Unreadable = "damaged-save" | "newer-save";

export interface SavedGame extends StoredLabel {
  id: string;
}

/** Returns the games of the site and of all its embedded frames, in no order. */
export function gamesOfEveryFrame(): SavedGame[] {
  return gameIds().flatMap((id) => savedGame(id) ?? []);
}

/** Returns the game with this id, or null if its label is missing or cannot be read. */
export function savedGame(id: string): SavedGame | null {
  const label = labelOf(id);
  return label && { ...label, id };
}

/** Changes some members of an existing game's label, once the keys in `after` are stored. */
export function relabel(id: string, change: Partial<StoredLabel>, ...after: string[]): void {
  write(`game:${id}`, JSON.stringify({ ...labelOf(id), ...change }), ...after);
}

/** Returns the keys that hold a game. */
export function keysOfGame(id: string): string[] {
  return ["game", "save", "aside", "pupil"].map((kind) => `${kind}:${id}`);
}

/** Returns the stored texts of these games, by their keys. */
export function textsOfGames(games: SavedGame[]): Record<string, string> {
  return textsOf(games.flatMap(({ id }) => keysOfGame(id)));
}

/**
 * Returns this frame's games: begun games first, and then by when they were last played. Two tabs'
 * copies of one game stay together, and the copy that has got further comes first.
 */
export function savedGames(): SavedGame[] {
  const games = gamesOfEveryFrame().filter(({ frame }) => isSameFrame(frame, frameName));
  const identityOf = ({ parameters }: SavedGame) => JSON.stringify(parameters);
  const latestOfCopies = new Map<string, number>();
  const lastPlayed = (game: SavedGame) => latestOfCopies.get(identityOf(game)) ?? game.updated;
  for (const game of games) {
    latestOfCopies.set(identityOf(game), Math.max(game.updated, lastPlayed(game)));
  }
  return games.sort(
    (a, b) =>
      Number(b.stage > 0) - Number(a.stage > 0) ||
      lastPlayed(b) - lastPlayed(a) ||
      b.stage - a.stage ||
      b.updated - a.updated,
  );
}

/** Returns a person's begun games, without replayed puzzles and finished journey stops. */
export function gamesOf(person: string): SavedGame[] {
  const isMomentary = (game: SavedGame) => game.replay || (game.over && isBrief(game));
  return savedGames().filter(
    (game) => game.owners.includes(person) && game.stage > 0 && !isMomentary(game),
  );
}

/** Returns whether a game has no owner other than this person, apart from removed people. */
export function isOnlyOf(person: string, label: Label): boolean {
  return label.owners.every((owner) => owner === person || !personWith(owner));
}

/** Deletes a person's games in every frame, except matches that somebody else also owns. */
export function discardGamesOf(person: string): void {
  for (const id of keysAfter("game:")) {
    const label = labelOf(id);
    if (label && isOnlyOf(person, label)) discard(id);
  }
}

export function isMatch({ parameters }: Label): boolean {
  return parameters.mode?.trim().toLowerCase() !== "solo";
}

/** Returns whether a game is a short one that leaves nothing to review, such as a journey stop. */
export function isBrief({ parameters }: Label): boolean {
  return FORMS.some(({ name, is_brief }) => is_brief && name in parameters);
}

/** Returns whether a game has anything left to play. A solved stop has not, even before it ends. */
export function isUnfinished(label: Label): boolean {
  return !label.over && !isSolvedStop(label);
}

/** Returns whether a game is a stop or a detour of the journey whose solve has been recorded. */
export function isSolvedStop(label: Label): boolean {
  return isBrief(label) && label.recorded?.reached === "solved";
}

/** Returns the size of a daily game's puzzles, from its parameters. */
export function tierIn({ tier }: Parameters): string {
  return tier?.trim().toLowerCase() ?? TIER_FOR[USUAL_LEVEL];
}

/** Puts aside every game whose label cannot be read, and returns what was wrong with each. */
export function putAsideUnreadable(): Unreadable[] {
  return gameIds()
    .filter((id) => !labelOf(id))
    .map((id) => {
      putAside(id);
      return Number(members(read(`game:${id}`)).format) > LABEL_FORMAT
        ? "newer-save"
        : "damaged-save";
    });
}

/** Returns the engine's save for a game, or "" if it is missing. */
export function savedText(id: string): string {
  return read(`save:${id}`) ?? "";
}

/** Returns the name under which a class game is handed in. Each game has one, as pupils share. */
export function pupilOf(id: string): string | null {
  return read(`pupil:${id}`);
}

export function setPupil(id: string, name: string): void {
  write(`pupil:${id}`, name);
}

/** Hides a game from this release without deleting it. A later release will try it again. */
export function putAside(id: string): void {
  write(`aside:${id}`, THIS_RELEASE);
}

/** Deletes a game from storage. */
export function discard(id: string): void {
  for (const key of keysOfGame(id)) remove(key);
}

/** Returns the ids of all stored games that this release has not put aside. */
function gameIds(): string[] {
  return keysAfter("game:").filter((id) => read(`aside:${id}`) !== THIS_RELEASE);
}

function labelOf(id: string): StoredLabel | null {
  return readLabel(members(read(`game:${id}`)));
}
