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

/** The settings that a backup holds, or null if any of them is unusable. */
export function readBackupSettings(given: Record<string, unknown>): Partial<Settings> | null {
  const usable = Object.entries(readSettings(given)).filter(([name]) => name in given);
  const isWhole = usable.every(([name, value]) => agree(value, given[name]));
  return isWhole ? Object.fromEntries(usable) : null;
}

/** Whether reading changed nothing, other than to fill in what an older release did not have. */
function agree(usable: unknown, given: unknown): boolean {
  if (!(usable instanceof Object && given instanceof Object)) {
    return given === undefined || usable === given;
  }
  const keys = Object.keys(Array.isArray(given) ? given : usable);
  return keys.every((key) => agree(Reflect.get(usable, key), Reflect.get(given, key)));
}
