/** Everybody, the settings and a teacher's work, into a file and out of one. */

import type { Ask, Reply } from "../../engine/asking";
import { MAX_BACKUP } from "../../engine/catalogue";
import type { ImportPreview, Problem } from "../../engine/view";
import { randomWord } from "../../platform/random";
import { keysAfter, members, read } from "../../platform/storage";
import { recordsText } from "../../play/record-keeper";
import {
  currentPerson,
  giveTokens,
  personTexts,
  recordsKey,
  storeWithPeople,
} from "../../store/people";
import { ownersOf, savedGames } from "../../store/saved-games";
import { changeSettings, readSettings, type Settings, settings } from "../../store/settings";

const FORMAT = 8;

/** Why nothing has changed. */
export type Obstacle = Problem | "unreadable" | "interrupted" | "no-room" | "changed-elsewhere";

export function backupText(): string {
  giveTokens();
  const people = Object.entries(personTexts()).map(([id, text]) => [
    id,
    { ...members(text), records: members(recordsText(id)) },
  ]);
  const teaching = textsOf(teachingKeys()).map(([key, text]) => [key, members(text)]);
  return JSON.stringify({
    format: FORMAT,
    people: Object.fromEntries(people),
    settings,
    teaching: Object.fromEntries(teaching),
  });
}

/** One file on its way in. Nothing is stored before `confirm`. */
export class Import {
  preview: ImportPreview | undefined;
  private backup = "";
  private chosen: Record<string, string> = {};

  constructor(private readonly ask: Ask) {}

  async open(file: Blob): Promise<Obstacle | null> {
    const huge: Problem = { code: "huge-backup", name: "", value: "" };
    if (file.size > 2 * (MAX_BACKUP + 1)) return huge; // as UTF-16, with its mark
    const text = await textOf(file);
    if (text === null) return "unreadable";
    this.backup = text;
    return text.length > MAX_BACKUP ? huge : this.choose({});
  }

  /** For people in the file, by their ids there: an id here, "new" or "out". */
  async choose(change: Record<string, string>): Promise<Obstacle | null> {
    const chosen = { ...this.chosen, ...change };
    const { preview, problem } = await this.ask({ op: "preview", ...this.facts(), chosen });
    if (!preview) return problem ?? "interrupted";
    Object.assign(this, { preview, chosen });
    return null;
  }

  /** Does what the preview shows, if it is still wanted by then. Gives the keys that it changed. */
  async confirm(isWanted: () => boolean): Promise<Obstacle | string[]> {
    const facts = this.facts();
    const { chosen, preview: shown } = this;
    const reply = await this.ask({ op: "merge", ...facts, chosen, chance: randomWord() });
    const { preview, changes, problem } = reply;
    if (!preview || !changes || !isWanted()) return problem ?? "interrupted";
    // Another tab has stored something in the meantime, which must not be written over.
    if (JSON.stringify(this.facts().stored) !== JSON.stringify(facts.stored)) {
      return this.confirm(isWanted);
    }
    this.preview = preview;
    if (!shown || outcomeOf(shown) !== outcomeOf(preview)) return "changed-elsewhere";
    return store(changes, reply) ? Object.keys(changes) : "no-room";
  }

  private facts() {
    const people = Object.entries(personTexts());
    const keys = [...people.map(([id]) => recordsKey(id)), "aliases", ...teachingKeys()];
    const stored = [...people.map(([id, text]) => [`person:${id}`, text]), ...textsOf(keys)];
    const busy = [...new Set(savedGames().flatMap(ownersOf))];
    return { backup: this.backup, stored: Object.fromEntries(stored), busy };
  }
}

/** What was agreed to, without the counts that go on changing while somebody plays. */
function outcomeOf({ arrivals, teaching }: ImportPreview): string {
  const fates = arrivals.map(({ choice, animal }) => [choice, animal]);
  return JSON.stringify([fates, teaching.without_room]);
}

function store(
  changes: Record<string, string>,
  { ids = {}, settings: text = "" }: Reply<"merge">,
): boolean {
  const theirs = members(text);
  const change = unchosen(readSettings(theirs), ids);
  const after = { format: theirs.format, ...members(read("settings")), ...change };
  if (!storeWithPeople({ ...changes, settings: JSON.stringify(after) })) return false;
  changeSettings(change); // for this page and the other tabs
  return true;
}

/** What has been chosen on this device stands. */
function unchosen(theirs: Settings, ids: Record<string, string>): Partial<Settings> {
  const seats = theirs.together.seats
    .map((seat) => ("person" in seat ? { person: ids[seat.person] ?? "" } : seat))
    .filter((seat) => !("person" in seat) || seat.person);
  const hasPeople = seats.some((seat) => "person" in seat);
  const isWhole = seats.length === theirs.together.seats.length;
  const isOneOfThem = Object.values(ids).includes(currentPerson().id);
  const usual = readSettings({});
  const taken = Object.entries({
    ...theirs,
    current: isOneOfThem ? (ids[theirs.current] ?? "") : "",
    together: { ...theirs.together, seats: hasPeople || isWhole ? seats : [] },
  }).filter(
    ([name]) =>
      JSON.stringify(Reflect.get(settings, name)) === JSON.stringify(Reflect.get(usual, name)),
  );
  return Object.fromEntries(taken);
}

function teachingKeys(): string[] {
  return ["draft", "class", ...keysAfter("results:").map((game) => `results:${game}`)];
}

function textsOf(keys: string[]): [string, string][] {
  return keys.flatMap<[string, string]>((key) => {
    const text = read(key);
    return text === null ? [] : [[key, text]];
  });
}

function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}
