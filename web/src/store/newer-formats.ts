import { members, read } from "../platform/storage";

/** Whether a later release has written this key. Then it must be neither read nor written over. */
export function isNewerThan(format: number, key: string): boolean {
  return Number(members(read(key)).format) > format;
}
