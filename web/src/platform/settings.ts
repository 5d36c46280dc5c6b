/** What the player has chosen, kept from one visit to the next. */

import { type Draft, readDraft } from "../screens/draft";
import { members, read, write } from "./storage";

const FORMAT = 1;

export interface Settings {
  menu: Draft;
  /** Empty for the browser's own. */
  language: string;
  muted: boolean;
  leftHanded: boolean;
  /** Whether the lesson has been done or skipped. */
  taught: boolean;
}

/** Anything that is missing or unusable falls back to its default. */
export function readSettings(stored: Record<string, unknown>): Settings {
  return {
    menu: readDraft(stored.menu),
    language: typeof stored.language === "string" ? stored.language : "",
    muted: stored.muted === true,
    leftHanded: stored.leftHanded === true,
    taught: stored.taught === true,
  };
}

export const settings: Settings = readSettings(members(read("settings")));

let onChange = () => {};

export function whenSettingsChange(callback: () => void): void {
  onChange = callback;
}

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  // Merged with what is stored now, which another tab or a newer release may have added to.
  write("settings", JSON.stringify({ format: FORMAT, ...members(read("settings")), ...change }));
  onChange();
}

/** A backup's settings, or null if any of them is unusable. */
export function readBackupSettings(given: Record<string, unknown>): Settings | null {
  const agree = (ours: unknown, theirs: unknown): boolean =>
    theirs === undefined ||
    (ours instanceof Object && theirs instanceof Object
      ? Object.entries(ours).every(([key, value]) => agree(value, Reflect.get(theirs, key)))
      : ours === theirs);
  const usable = readSettings(given);
  return agree(usable, given) ? usable : null;
}
