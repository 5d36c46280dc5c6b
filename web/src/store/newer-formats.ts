import { members, read } from "../platform/storage";

/** Whether a later release has written this key. Then it must be neither read nor written over. */
export function isNewerThan(format: number, key: string): boolean {
  return Number(members(read(key)).format) > format;
}

/** Returns a stored object with some members changed. Its format number never goes down. */
export function withChanges(stored: Record<string, unknown>, change: object, format: number) {
  return { ...stored, ...change, format: Math.max(format, Number(stored.format) || 0) };
}
