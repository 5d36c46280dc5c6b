/**
 * Local storage that never throws, under keys that are this site's alone. What cannot be stored is
 * kept for as long as the page lasts, and tried again until there is room.
 */

import { checksum } from "../engine/checksum";

// All of an owner's Pages sites share one origin, so the site's folder is part of every key.
export const PREFIX = `ubongo:${new URL(".", location.href).pathname}:`;

const RETRY_MS = 1000;
/** Another tab's copy of the storage can lag by this much. */
const LAG_MS = 2000;

const unstored = new Map<string, { text: string; after: string[] }>();
let retry: ReturnType<typeof setTimeout> | undefined;
let wasSaving = true;
let onSavingChange = () => {};

window.addEventListener("pagehide", storeWaiting);

function attempt<T>(action: (store: Storage) => T, otherwise: T): T {
  try {
    return action(localStorage);
  } catch {
    return otherwise;
  }
}

/** Whether closing the page now would lose something. */
export function isNotSaving(): boolean {
  return unstored.size > 0;
}

export function read(key: string): string | null {
  return unstored.get(key)?.text ?? attempt((store) => store.getItem(PREFIX + key), null);
}

/** With `after`, the old text stays in storage for as long as one of those keys cannot be written. */
export function write(key: string, text: string, ...after: string[]): void {
  const awaited = after.length ? after : (unstored.get(key)?.after ?? []);
  unstored.delete(key);
  unstored.set(key, { text, after: awaited });
  storeWaiting();
}

export function whenSavingChanges(callback: () => void): void {
  onSavingChange = callback;
}

function storeWaiting(): void {
  for (const [key, { text, after }] of unstored) {
    if (after.some((each) => unstored.has(each))) continue;
    attempt((store) => {
      store.setItem(PREFIX + key, text);
      unstored.delete(key);
    }, undefined);
  }
  clearTimeout(retry);
  if (unstored.size) retry = setTimeout(storeWaiting, RETRY_MS);
  if (wasSaving === isNotSaving()) onSavingChange();
  wasSaving = !isNotSaving();
}

/**
 * Writes only over the text `before`, and says whether it did. The lock is named for that text and
 * is kept a while, so a tab that has yet to see the new one cannot replace the old a second time.
 */
export function replace(key: string, before: string, text: string): Promise<boolean> {
  const name = `${PREFIX}${key} ${checksum(new TextEncoder().encode(before))}`;
  return new Promise((resolve) => {
    const swap = async (isOurs: unknown) => {
      const isDone = Boolean(isOurs) && (read(key) ?? "") === before;
      if (isDone) write(key, text);
      if (!isOurs) await new Promise((later) => setTimeout(later, LAG_MS / 20));
      resolve(isDone);
      if (isDone) await new Promise((later) => setTimeout(later, LAG_MS));
    };
    // There are no locks over plain HTTP, or in a frame that is denied storage.
    (navigator.locks?.request(name, { ifAvailable: true }, swap) ?? swap(true)).catch(() =>
      swap(true),
    );
  });
}

/** Stores all of these at once or, if there is no room for that, none. Says which. */
export function writeAll(texts: Record<string, string>): boolean {
  const replaced = new Map<string, string | null>();
  const isStored = attempt((store) => {
    for (const [key, text] of Object.entries(texts)) {
      const before = store.getItem(PREFIX + key);
      store.setItem(PREFIX + key, text);
      replaced.set(PREFIX + key, before);
    }
    return true;
  }, false);
  if (isStored) for (const key of Object.keys(texts)) unstored.delete(key);
  else {
    // In reverse, so that there is room for each old text as there was before.
    for (const [key, text] of [...replaced].reverse()) {
      attempt(
        (store) => (text === null ? store.removeItem(key) : store.setItem(key, text)),
        undefined,
      );
    }
  }
  return isStored;
}

export function remove(key: string): void {
  unstored.delete(key);
  attempt((store) => store.removeItem(PREFIX + key), undefined);
}

/** What is this tab's alone. It outlasts a reload. */
export function readOfTab(key: string): string | null {
  return attempt(() => sessionStorage.getItem(PREFIX + key), null);
}

export function writeForTab(key: string, text: string): void {
  attempt(() => sessionStorage.setItem(PREFIX + key, text), undefined);
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  const stored = attempt((store) => Object.keys(store), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

/** Calls back with the key, whenever another tab or frame has changed one. */
export function whenChangedElsewhere(callback: (key: string) => void): void {
  window.addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && callback(key.slice(PREFIX.length)),
  );
}

/** The members of a JSON object; none if the text is anything else. */
export function members(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}
