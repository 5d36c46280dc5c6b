/**
 * Local storage that never throws, under keys that are this site's alone. What cannot be stored is
 * kept for as long as the page lasts, and tried again at every later write.
 */

// All of an owner's Pages sites share one origin, so the site's folder is part of every key.
export const PREFIX = `ubongo:${new URL(".", location.href).pathname}:`;

const unstored = new Map<string, { text: string; after: string | undefined }>();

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

/** With `after`, the old text stays in storage for as long as that other key cannot be written. */
export function write(key: string, text: string, after = unstored.get(key)?.after): void {
  unstored.delete(key);
  unstored.set(key, { text, after });
  for (const [waiting, each] of unstored) {
    if (each.after && unstored.has(each.after)) continue;
    attempt((store) => {
      store.setItem(PREFIX + waiting, each.text);
      unstored.delete(waiting);
    }, undefined);
  }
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
