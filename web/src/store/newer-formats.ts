import { members, read } from "../platform/storage";

/** Returns whether a key was stored in a format after `format`, by a later release. */
export function isNewerThan(format: number, key: string): boolean {
  return Number(members(read(key)).format) > format;
}

/** Returns a stored object with some members changed. Its format number never goes down. */
export function withChanges(stored: Record<string, unknown>, change: object, format: number) {
  return { ...stored, ...change, format: Math.max(format, Number(stored.format) || 0) };
}
