/** Unfinished games in storage: for each, the engine's save and a small label. */

import type { Address } from "../engine/requests";
import { randomWord } from "./address";
import { frameName } from "./host-page";
import { keysAfter, members, read, remove, write } from "./storage";

const FORMAT = 1;
const MOST_GAMES = 20;
const THIS_TAB = randomWord();
/** The script's name holds its content hash, so it tells one release from another. */
const THIS_RELEASE = import.meta.url;

export type Unreadable = "damaged-save" | "newer-save";

export interface Label {
  /** The game's settings, its seed included. */
  address: Address;
  /** The query that opened the game, or "" if the menu did. */
  link: string;
  clock: number;
  /** The round of a match, or the puzzle of a solo run; 0 before the first roll. */
  stage: number;
}

interface StoredLabel extends Label {
  format: number;
  tab: string;
  frame: string;
  updated: number;
}

export interface ShelvedGame extends Label {
  id: string;
}

/** This frame's games. One that cannot be read is put aside and reported. */
export function shelvedGames(report: (problem: Unreadable) => void): ShelvedGame[] {
  for (const id of ids()) {
    const label = members(read(`game:${id}`));
    if (isLabel(label)) continue;
    const problem = Number(label.format) > FORMAT ? "newer-save" : "damaged-save";
    putAside(id);
    report(problem);
  }
  return labels();
}

export function savedText(id: string): string {
  return read(`save:${id}`) ?? "";
}

/** The game stays in storage but is no longer offered. Each later release tries it again. */
export function putAside(id: string): void {
  write(`aside:${id}`, THIS_RELEASE);
}

export function discard(id: string): void {
  for (const kind of ["game", "save", "aside"]) remove(`${kind}:${id}`);
}

/** The place on the shelf of the game that this tab is playing. */
export class Slot {
  private stored: string | null = null;

  constructor(public id = randomWord()) {}

  store(label: Label, save: string): void {
    // Once another tab has opened this game, the two go their own ways.
    if (this.stored !== null && !this.isOurs) {
      this.id = randomWord();
      this.stored = null;
    }
    if (this.stored === null) {
      const others = labels().filter(({ id }) => id !== this.id);
      for (const { id } of others.slice(MOST_GAMES - 1)) discard(id);
    }
    // A label's clock is only true of the save that it was written with.
    if (save !== this.stored && !write(`save:${this.id}`, save)) return;
    const stamp = { format: FORMAT, tab: THIS_TAB, frame: frameName, updated: Date.now() };
    if (write(`game:${this.id}`, JSON.stringify({ ...stamp, ...label }))) this.stored = save;
  }

  clear(): void {
    if (this.stored === null || this.isOurs) discard(this.id);
  }

  private get isOurs(): boolean {
    return members(read(`game:${this.id}`)).tab === THIS_TAB;
  }
}

function ids(): string[] {
  return keysAfter("game:").filter((id) => read(`aside:${id}`) !== THIS_RELEASE);
}

/** The latest first, but a game that was only opened never comes before one that was begun. */
function labels(): (StoredLabel & ShelvedGame)[] {
  return ids()
    .flatMap((id) => {
      const label = members(read(`game:${id}`));
      return isLabel(label) && label.frame === frameName ? [{ ...label, id }] : [];
    })
    .sort((a, b) => Math.sign(b.stage) - Math.sign(a.stage) || b.updated - a.updated);
}

function isLabel(label: Partial<Record<keyof StoredLabel, unknown>>): label is StoredLabel {
  const { format, address, link, frame, clock, stage, updated } = label;
  return (
    format === FORMAT &&
    address instanceof Object &&
    [link, frame, ...Object.values(address)].every((text) => typeof text === "string") &&
    [clock, stage, updated].every((count) => Number.isSafeInteger(count) && Number(count) >= 0)
  );
}
