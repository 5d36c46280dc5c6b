/** What the player has chosen, kept from one visit to the next. */

import { type MenuChoices, readMenuChoices } from "./menu-choices";
import { members, PREFIX, read, write } from "./storage";

const FORMAT = 1;

export interface Settings {
  menu: MenuChoices;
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
    menu: readMenuChoices(stored.menu),
    language: typeof stored.language === "string" ? stored.language : "",
    muted: stored.muted === true,
    leftHanded: stored.leftHanded === true,
    taught: stored.taught === true,
  };
}

export const settings: Settings = readSettings(members(read("settings")));

let onChange = () => {};

/** To other tabs and frames, also where they are denied storage. */
let others: BroadcastChannel | undefined;

export function whenSettingsChange(callback: () => void): void {
  onChange = callback;
  try {
    others = new BroadcastChannel(`${PREFIX}settings`);
  } catch {
    return;
  }
  others.onmessage = ({ data }) => {
    Object.assign(settings, readSettings({ ...settings, ...data }));
    callback();
  };
}

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  // Merged with what is stored now, which another tab or a newer release may have added to.
  write("settings", JSON.stringify({ format: FORMAT, ...members(read("settings")), ...change }));
  others?.postMessage(change);
  onChange();
}

/** Whether taking these would replace anything that has been chosen on this device. */
export function differsFromSettings(theirs: Partial<Settings>): boolean {
  const usual = readSettings({});
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  return (["menu", "language", "muted", "leftHanded"] as const).some(
    (name) =>
      name in theirs && !same(settings[name], usual[name]) && !same(settings[name], theirs[name]),
  );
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
