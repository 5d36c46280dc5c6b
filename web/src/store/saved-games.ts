/** Games in storage: for each, the engine's save and a small label. */

import { FIRST_PERSON, FORMS, TIER_FOR, USUAL_LEVEL } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { today } from "../platform/calendar";
import { frameName, isOwnFrame } from "../platform/host-page";
import { randomWord } from "../platform/random";
import { keysAfter, members, read, remove, write } from "../platform/storage";
import { LABEL_FORMAT, type Label, readLabel, type StoredLabel } from "./label";
import { recordsKey } from "./people";

/** The unfinished are counted for each person, so that nobody's games push out another's. */
const MOST = { unfinished: 20, finished: 15, brief: 3 };
/** The script's name holds its content hash, so it tells one release from another. */
const THIS_RELEASE = import.meta.url;

export type Unreadable = "damaged-save" | "newer-save";

/** What a game has changed by: nothing but its clock, what comes with time alone, or a player. */
export type Change = "clock" | "time" | "player";

export interface SavedGame extends StoredLabel {
  id: string;
}

/**
 * This frame's games, the latest first. One that was only opened never comes before one that was
 * begun, and of two tabs' copies of one game the further comes first.
 */
export function savedGames(): SavedGame[] {
  const games = ids().flatMap((id) => {
    const label = labelOf(id);
    return label && isOwnFrame(label.frame) ? [{ ...label, id }] : [];
  });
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
  return savedGames().filter(
    (game) => ownersOf(game).includes(person) && game.stage > 0 && kindOf(game) !== "brief",
  );
}

export function ownersOf({ parameters: { people, owner = "" } }: Label): string[] {
  return people === undefined ? [FIRST_PERSON] : [...people.split(","), owner].filter(Boolean);
}

export function isOnlyOf(person: string, label: Label): boolean {
  return ownersOf(label).every((owner) => owner === person);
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

function isSolvedStop(label: Label): boolean {
  return isBrief(label) && Boolean(label.recorded?.startsWith("solved"));
}

/** Of a day's puzzles. */
export function tierIn({ tier }: Parameters): string {
  return tier?.trim().toLowerCase() ?? TIER_FOR[USUAL_LEVEL];
}

function kindOf(label: Label): keyof typeof MOST {
  if (label.replay || (label.over && isBrief(label))) return "brief";
  return label.over ? "finished" : "unfinished";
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
  for (const kind of ["game", "save", "aside", "pupil"]) remove(`${kind}:${id}`);
}

/** Where the game that this tab is playing is stored. */
export class Slot {
  id: string;
  /** As this tab last read or wrote them. */
  private stamp: Pick<StoredLabel, "revision" | "updated" | "day"> | null;
  private save: string | null = null;
  private latest: number | null = null;

  constructor(from?: SavedGame) {
    this.id = from?.id ?? randomWord();
    this.stamp = from ? { revision: from.revision, updated: from.updated, day: from.day } : null;
  }

  /** The game as another tab has left it, if one has played on. */
  get elsewhere(): SavedGame | null {
    const label = labelOf(this.id);
    return label && label.revision !== this.stamp?.revision ? { ...label, id: this.id } : null;
  }

  /** Once another tab has played on, this one writes nothing until a player moves in it. */
  store(label: Label, save: string, change: Change): void {
    if (this.stamp && labelOf(this.id)?.revision !== this.stamp.revision) {
      if (change !== "player") return;
      this.id = randomWord();
      this.save = null;
    }
    if (change !== "clock" || !this.stamp) {
      this.latest ??= makeRoom(this.id, ownersOf(label)[0]);
      this.latest = Math.max(Date.now(), this.latest + 1);
      this.stamp = { revision: randomWord(), updated: this.latest, day: today() };
    }
    if (save !== this.save) write(`save:${this.id}`, save);
    this.save = save;
    const whole = { format: LABEL_FORMAT, frame: frameName, ...this.stamp, ...label };
    // A label is only true of the save, and the records, that it was written with.
    const records = label.recorded === null ? [] : ownersOf(label).map(recordsKey);
    write(`game:${this.id}`, JSON.stringify(whole), `save:${this.id}`, ...records);
    if (isSolvedStop(label)) discardOtherGoes(this.id, label);
  }
}

/** A stop that has been solved leaves no unfinished go at it behind. */
function discardOtherGoes(solved: string, label: Label): void {
  const goAt = (game: Label) =>
    String([ownersOf(game), FORMS.map(({ name }) => game.parameters[name])]);
  for (const game of savedGames()) {
    if (game.id !== solved && !game.over && goAt(game) === goAt(label)) discard(game.id);
  }
}

/** Discards what is past the limits, and says when the latest of all was played. */
function makeRoom(forId: string, owner: string | undefined): number {
  const others = savedGames().filter(({ id }) => id !== forId);
  const rivals = others.filter((game) => game.over || ownersOf(game)[0] === owner);
  for (const [kind, most] of Object.entries(MOST)) {
    for (const { id } of rivals.filter((game) => kindOf(game) === kind).slice(most - 1))
      discard(id);
  }
  return Math.max(0, ...others.map(({ updated }) => updated));
}

function ids(): string[] {
  return keysAfter("game:").filter((id) => read(`aside:${id}`) !== THIS_RELEASE);
}

function labelOf(id: string): StoredLabel | null {
  return readLabel(members(read(`game:${id}`)));
}
