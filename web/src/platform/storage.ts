/** Local storage that never throws, under keys that are this site's alone. */

// All of an owner's Pages sites share one origin, so the site's folder is part of every key.
const PREFIX = `ubongo:${new URL(".", location.href).pathname}:`;

let onTrouble: (() => void) | null = null;

/** Calls back once, the first time that something cannot be stored. */
export function whenStorageFails(callback: () => void): void {
  onTrouble = callback;
}

function attempt<T>(action: (store: Storage) => T, otherwise: T): T {
  try {
    return action(localStorage);
  } catch {
    return otherwise;
  }
}

export function read(key: string): string | null {
  return attempt((store) => store.getItem(PREFIX + key), null);
}

export function write(key: string, text: string): boolean {
  const written = attempt((store) => {
    store.setItem(PREFIX + key, text);
    return true;
  }, false);
  if (!written) {
    const callback = onTrouble;
    onTrouble = null;
    callback?.();
  }
  return written;
}

export function remove(key: string): void {
  attempt((store) => store.removeItem(PREFIX + key), undefined);
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  return attempt((store) => Object.keys(store), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}

/** The members of a JSON object; none if the text is anything else. */
export function members(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}
