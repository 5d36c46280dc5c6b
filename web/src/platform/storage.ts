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

/** Why something cannot be stored. */
export type Trouble = "full" | "blocked";

/** What to do when storage is full. */
export interface RoomMaker {
  /** Returns whether this key should wait until all others have been stored. */
  canWait(key: string): boolean;
  /** Frees some room for this key, and returns whether there was anything to free. */
  makeRoomFor(key: string): boolean;
}

/** The texts that have yet to be stored, by key. Each waits for the keys in its `after`. */
const unstored = new Map<string, { text: string; after: string[] }>();
let retry: ReturnType<typeof setTimeout> | undefined;
let trouble: Trouble | null = null;
let onSavingChange = () => {};
let roomMaker: RoomMaker = { canWait: () => false, makeRoomFor: () => false };

window.addEventListener("pagehide", storeWaiting);

/** Returns the result of an action on local storage, or `otherwise` if the browser refuses. */
function attempt<T>(action: (store: Storage) => T, otherwise: T): T {
  try {
    return action(localStorage);
  } catch {
    return otherwise;
  }
}

/** Returns why closing the page now would lose something, or null if it would not. */
export function savingTrouble(): Trouble | null {
  return unstored.size ? trouble : null;
}

/** Returns a key's latest text, even if it has yet to be stored, or null if there is none. */
export function read(key: string): string | null {
  return unstored.get(key)?.text ?? attempt((store) => store.getItem(PREFIX + key), null);
}

/**
 * Stores a text now, or as soon as there is room. With `after`, the old text stays in storage until
 * all of those keys have been stored.
 */
export function write(key: string, text: string, ...after: string[]): void {
  const awaited = after.length ? after : (unstored.get(key)?.after ?? []);
  unstored.delete(key);
  unstored.set(key, { text, after: awaited });
  storeWaiting();
}

/** Sets the callback for when storing starts to fail, or works again. */
export function whenSavingChanges(callback: () => void): void {
  onSavingChange = callback;
}

/** Sets what frees room when storage is full. */
export function whenFull(maker: RoomMaker): void {
  roomMaker = maker;
}

/** Tries to store every text that is waiting, and schedules another try if any is left. */
function storeWaiting(): void {
  const { canWait } = roomMaker;
  const keys = [...unstored.keys()].sort((a, b) => Number(canWait(a)) - Number(canWait(b)));
  const before = trouble;
  trouble = null;
  for (const key of keys) {
    const waiting = unstored.get(key); // making room for an earlier key may have removed this one
    if (!waiting || waiting.after.some((each) => unstored.has(each))) continue;
    const failure = storeMakingRoom(key, waiting.text, () => unstored.has(key));
    if (failure) trouble = failure;
    else unstored.delete(key);
  }
  clearTimeout(retry);
  if (unstored.size) retry = setTimeout(storeWaiting, RETRY_MS);
  if (trouble !== before) onSavingChange();
}

/** Stores a text, and frees room for it as often as needed. Returns why that failed, or null. */
function storeMakingRoom(key: string, text: string, isWanted = () => true): Trouble | null {
  let failure = storeNow(key, text);
  while (failure === "full" && roomMaker.makeRoomFor(key)) {
    failure = isWanted() ? storeNow(key, text) : null;
  }
  return failure;
}

/** Tries once to store a text, and returns why that failed. It neither makes room nor retries. */
export function storeNow(key: string, text: string): Trouble | null {
  try {
    localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (error) {
    return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/**
 * Writes a text only if the key still holds `before`, and resolves with whether it did.
 *
 * Tabs see each other's writes late. So the writer holds a lock that is named for `before`, and
 * keeps it for a while, which stops another tab from replacing the same old text a second time.
 */
export function replace(key: string, before: string, text: string): Promise<boolean> {
  const lockName = `${PREFIX}${key} ${checksum(new TextEncoder().encode(before))}`;
  return new Promise((resolve) => {
    const swap = async (hasLock: unknown) => {
      const isReplaced = Boolean(hasLock) && (read(key) ?? "") === before;
      if (isReplaced) write(key, text);
      if (!hasLock) await sleep(LAG_MS / 20); // so that the caller does not retry at once
      resolve(isReplaced);
      if (isReplaced) await sleep(LAG_MS);
    };
    // There are no locks over plain HTTP, or in a frame that is denied storage.
    const swapping = navigator.locks?.request(lockName, { ifAvailable: true }, swap) ?? swap(true);
    swapping.catch(() => swap(true));
  });
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Stores all of these texts or none, and returns whether it stored them. Null removes a key. */
export function writeAll(texts: Record<string, string | null>): boolean {
  const before: [string, string | null][] = [];
  for (const [key, text] of Object.entries(texts)) {
    const old = attempt((store) => store.getItem(PREFIX + key), null);
    if (text === null) remove(key);
    else if (storeMakingRoom(key, text)) {
      putBack(before);
      return false;
    }
    before.push([key, old]);
  }
  for (const key of Object.keys(texts)) unstored.delete(key);
  return true;
}

/** Undoes changes from the last to the first, so that each old text finds the room that it had. */
function putBack(before: [string, string | null][]): void {
  for (const [key, text] of before.reverse()) {
    if (text === null) attempt((store) => store.removeItem(PREFIX + key), undefined);
    else storeNow(key, text);
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  attempt((store) => store.removeItem(PREFIX + key), undefined);
}

/** Returns a text from session storage, which belongs to this tab and survives a reload. */
export function readForTab(key: string): string | null {
  return attempt(() => sessionStorage.getItem(PREFIX + key), null);
}

export function writeForTab(key: string, text: string): void {
  attempt(() => sessionStorage.setItem(PREFIX + key, text), undefined);
}

/** Returns the keys that begin with `start`, each with that beginning cut off. */
export function keysAfter(start: string): string[] {
  const stored = attempt((store) => Object.keys(store), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

/** Returns the text of each of these keys that has one. */
export function textsOf(keys: string[]): Record<string, string> {
  const entries = keys.map((key) => [key, read(key)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== null));
}

/** Calls back with the key, whenever another tab or frame has changed one. */
export function whenChangedElsewhere(callback: (key: string) => void): void {
  window.addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && callback(key.slice(PREFIX.length)),
  );
}

/** Parses the text of a JSON object. Returns an empty object if the text is missing or invalid. */
export function members(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}
