/** Games in storage: for each, the engine's save and a small label. */

import { FORMS, TIER_FOR, USUAL_LEVEL } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { isSameFrame } from "../platform/frame-name";
import { frameName } from "../platform/host-page";
import { keysAfter, members, read, remove, textsOf, write } from "../platform/storage";
import { LABEL_FORMAT, type Label, readLabel, type StoredLabel } from "./label";

/** The script's name holds its content hash, so it tells one release from another. */
const THIS_RELEASE = import.meta.url;

export type Unreadable = "damaged-save" | "newer-save";

export interface SavedGame extends StoredLabel {
  id: string;
}

/** Returns the games of the site and of all its embedded frames, in no order. */
export function gamesOfEveryFrame(): SavedGame[] {
  return ids().flatMap((id) => savedGame(id) ?? []);
}

export function savedGame(id: string): SavedGame | null {
  const label = labelOf(id);
  return label && { ...label, id };
}

/** Changes some members of a stored label. The caller must have seen that the game is there. */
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
 * This frame's games, the latest first. One that was only opened never comes before one that was
 * begun, and of two tabs' copies of one game the further comes first.
 */
export function savedGames(): SavedGame[] {
  const games = gamesOfEveryFrame().filter(({ frame }) => isSameFrame(frame, frameName));
  const latest = new Map<string, number>();
  const copyOf = ({ parameters }: SavedGame) => JSON.stringify(parameters);
  const age = (game: SavedGame) => latest.get(copyOf(game)) ?? game.updated;
  for (const game of games) latest.set(copyOf(game), Math.max(game.updated, age(game)));
  return games.sort(
    (a, b) =>
      Math.sign(b.stage) - Math.sign(a.stage) ||
      age(b) - age(a) ||
      b.stage - a.stage ||
      b.updated - a.updated,
  );
}

/** Those that this person would look for: they were rolled, and are more than a moment's. */
export function gamesOf(person: string): SavedGame[] {
  const isMomentary = (game: SavedGame) => game.replay || (game.over && isBrief(game));
  return savedGames().filter(
    (game) => game.owners.includes(person) && game.stage > 0 && !isMomentary(game),
  );
}

export function isOnlyOf(person: string, label: Label): boolean {
  return label.owners.every((owner) => owner === person);
}

/** In every frame. A match that somebody else had a seat in stays theirs. */
export function discardGamesOf(person: string): void {
  for (const id of keysAfter("game:")) {
    const label = labelOf(id);
    if (label && isOnlyOf(person, label)) discard(id);
  }
}

export function isMatch({ parameters }: Label): boolean {
  return parameters.mode?.trim().toLowerCase() !== "solo";
}

export function isBrief({ parameters }: Label): boolean {
  return FORMS.some(({ name, is_brief }) => is_brief && name in parameters);
}

/** A stop that was left while its solution was on show has nothing more to play. */
export function isUnfinished(label: Label): boolean {
  return !label.over && !isSolvedStop(label);
}

export function isSolvedStop(label: Label): boolean {
  return isBrief(label) && label.recorded?.reached === "solved";
}

/** Of a day's puzzles. */
export function tierIn({ tier }: Parameters): string {
  return tier?.trim().toLowerCase() ?? TIER_FOR[USUAL_LEVEL];
}

/** Puts aside every game whose label cannot be read, and says what was wrong with each. */
export function putAsideUnreadable(): Unreadable[] {
  return ids()
    .filter((id) => !labelOf(id))
    .map((id) => {
      putAside(id);
      return Number(members(read(`game:${id}`)).format) > LABEL_FORMAT
        ? "newer-save"
        : "damaged-save";
    });
}

export function savedText(id: string): string {
  return read(`save:${id}`) ?? "";
}

/** The name under which a class game is handed in. It is the game's, as a tablet is passed on. */
export function pupilOf(id: string): string | null {
  return read(`pupil:${id}`);
}

export function setPupil(id: string, name: string): void {
  write(`pupil:${id}`, name);
}

/** The game stays in storage but is no longer offered. Each later release tries it again. */
export function putAside(id: string): void {
  write(`aside:${id}`, THIS_RELEASE);
}

export function discard(id: string): void {
  for (const key of keysOfGame(id)) remove(key);
}

function ids(): string[] {
  return keysAfter("game:").filter((id) => read(`aside:${id}`) !== THIS_RELEASE);
}

function labelOf(id: string): StoredLabel | null {
  return readLabel(members(read(`game:${id}`)));
}
