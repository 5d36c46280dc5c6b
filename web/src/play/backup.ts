/** Everybody and the settings, into a file and out of one. */

import { MAX_BACKUP } from "../engine/catalogue";
import type { Animal, Problem } from "../engine/view";
import { currentPerson, personTexts, recordsKey, storePersonTexts } from "../platform/people";
import { randomWord } from "../platform/random";
import { changeSettings, readSettings, type Settings, settings } from "../platform/settings";
import { members, write } from "../platform/storage";
import { type Listener, recordsText } from "./record-keeper";

const FORMAT = 3;

export function backupText(): string {
  const people = Object.entries(personTexts()).map(([id, text]) => [
    id,
    { ...members(text), records: members(recordsText(id)) },
  ]);
  return JSON.stringify({ format: FORMAT, people: Object.fromEntries(people), settings });
}

/** Adds the file's people and records to ours, and gives their animals in the file by id. */
export async function importBackup(
  file: File,
  ask: Listener["ask"],
): Promise<Map<string, Animal> | Problem> {
  // UTF-16 takes two bytes for each character.
  if (file.size > 2 * MAX_BACKUP) return { code: "huge-backup", name: "", value: "" };
  const backup = await textOf(file);
  const before = stored();
  const reply = await ask({ op: "merge", backup, ...before, chance: randomWord() });
  const { people, texts = {}, ids = {}, animals = {}, problem } = reply;
  if (problem) return problem;
  // Its worker has died, or another tab has played in the meantime.
  if (!people || JSON.stringify(stored()) !== JSON.stringify(before))
    return importBackup(file, ask);
  storePersonTexts(people);
  for (const [id, text] of Object.entries(texts)) write(recordsKey(id), text);
  takeUnchosen(readSettings(members(reply.settings ?? null)), ids);
  return new Map(Object.entries(animals));
}

function stored() {
  const people = personTexts();
  const records = Object.fromEntries(Object.keys(people).map((id) => [id, recordsText(id)]));
  return { people, records };
}

/** What has been chosen on this device stands. */
function takeUnchosen(theirs: Settings, ids: Record<string, string>): void {
  const seats = theirs.together.seats.map((seat) =>
    "person" in seat ? { person: ids[seat.person] ?? "" } : seat,
  );
  const isOneOfThem = Object.values(ids).includes(currentPerson().id);
  const current = isOneOfThem ? (ids[theirs.current] ?? "") : "";
  const usual = readSettings({});
  const unchosen = Object.entries({
    ...theirs,
    current,
    together: { ...theirs.together, seats },
  }).filter(
    ([name]) =>
      JSON.stringify(Reflect.get(settings, name)) === JSON.stringify(Reflect.get(usual, name)),
  );
  changeSettings(Object.fromEntries(unchosen));
}

/** Windows editors may have saved the file as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
