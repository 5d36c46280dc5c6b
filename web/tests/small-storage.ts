import { vi } from "vitest";

/** Replaces local storage by an empty one that holds so many characters, keys included. */
export function limitStorage(characters: number, onChange = (_key: string) => {}) {
  const texts: Record<string, string> = {};
  const used = () =>
    Object.entries(texts).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  const limit = { characters, used };
  const methods = {
    getItem: (key: string) => texts[key] ?? null,
    removeItem(key: string) {
      delete texts[key];
      onChange(key);
    },
    setItem(key: string, text: string) {
      const growth = text.length - (texts[key]?.length ?? -key.length);
      if (growth > 0 && used() + growth > limit.characters) {
        throw new DOMException("full", "QuotaExceededError");
      }
      texts[key] = text;
      onChange(key);
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(texts, methods));
  return limit;
}
