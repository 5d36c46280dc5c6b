/**
 * Stores the people who play on this device. Each has a key of their own, so that two tabs never
 * overwrite each other.
 *
 * Until somebody says who is playing, a stand-in called the visitor plays any game that a link
 * opens. The first person to be added takes the visitor's place, with their games and records.
 */

import {
  ANIMALS,
  DEFAULT_PLAYERS,
  FIRST_PERSON,
  PERSON_FORMAT,
  PERSON_LAYOUT,
  TIER_FOR,
} from "../engine/catalogue";
import type { Animal, Level, Tier } from "../engine/view";
import { randomWord } from "../platform/random";
import {
  keysAfter,
  members,
  read,
  remove,
  textsOf,
  whenChangedElsewhere,
  write,
  writeAll,
} from "../platform/storage";
import { fitted } from "./layout";
import { withChanges } from "./newer-formats";
import { outdatedSettings, settings } from "./settings";

/** One player's choices. `Person` in the engine explains the members. */
export interface Person {
  id: string;
  animal: Animal;
  name: string;
  token: string;
  order: number;
  level: Level;
  seconds: number | null;
  left_handed: boolean;
  taught: boolean;
  taught_blocks: boolean;
  form: string;
  length: number;
  solo_level: Level | null;
  twist: string;
  grid: string;
  tier: Tier | "";
  speaks: boolean | null;
}

const VISITOR_KEY = "visitor";
/** The newest formats of labels and records that a release with default players wrote. */
const OLD_FORMATS = { "game:": 3, records: 7 };

let cached: Person[] | null = null;

whenChangedElsewhere(() => {
  cached = null;
});
keepDefaultPlayers();

/** Returns everybody in the home screen's order: the stored people, or else the visitor. */
export function people(): Person[] {
  cached ??= hasPlayers() ? storedPeople() : [visitor()];
  return cached;
}

/** Returns whether anybody has been added to this device. The visitor does not count. */
export function hasPlayers(): boolean {
  return keysAfter("person:").length > 0;
}

export function personWith(id: string | undefined): Person | undefined {
  return people().find((person) => person.id === id);
}

/** Returns whoever is playing in this tab, or the first person if nobody is chosen. */
export function currentPerson(): Person {
  return personWith(settings.current) ?? (people()[0] as Person);
}

/** Returns the size of a person's daily puzzles: their choice, or the default for their level. */
export function tierOf({ tier, level }: Person): Tier {
  return tier || TIER_FOR[level];
}

/** Returns whether a person wants the game read aloud. At the kids' level the default is yes. */
export function isSpokenTo({ speaks, level }: Person): boolean {
  return speaks ?? level === "kids";
}

/** Returns the animals that nobody has chosen. */
export function freeAnimals(): Animal[] {
  const taken = hasPlayers() ? people().map(({ animal }) => animal) : [];
  return ANIMALS.filter((animal) => !taken.includes(animal));
}

/**
 * Stores a new person at the end and returns their id. If no animal is free, nobody is added.
 * A device's first person takes the visitor's place, unless they come with an id of their own.
 */
export function addPerson(given: Partial<Person>): string {
  cached = null;
  if (!hasPlayers() && !given.id) {
    store(visitor(), given);
    return FIRST_PERSON;
  }
  if (isVisitorWorthKeeping()) store(visitor(), {});
  const { id = `p${randomWord()}`, animal = freeAnimals()[0] } = given;
  const order = 1 + Math.max(...people().map((person) => person.order));
  if (animal) store(readPerson(id, { ...given, animal, order }), {});
  return id;
}

/** Stores a change to a person. A visitor who picks an animal, name or level becomes a person. */
export function changePerson(id: string, change: Partial<Person>): void {
  cached = null;
  const person = personWith(id);
  const staysVisitor = !hasPlayers() && !(change.animal || change.name || change.level);
  if (person) store(person, change, staysVisitor ? VISITOR_KEY : `person:${id}`);
}

/** Deletes a person and their records. */
export function removePerson(id: string): void {
  for (const key of [`person:${id}`, recordsKey(id), VISITOR_KEY]) remove(key);
  cached = null;
}

/** Returns the storage key of a person's records. The first person keeps the oldest key. */
export function recordsKey(id: string): string {
  return id === FIRST_PERSON ? "records" : `records:${id}`;
}

/** Gives a token to everybody who has none. An import recognises a person by their token. */
export function giveTokens(): void {
  cached = null;
  for (const { id, token } of people()) if (!token) changePerson(id, {});
}

/** Returns the latest stored text of every person and of their records, by storage key. */
export function peopleAndRecords(): Record<string, string> {
  cached = null;
  const persons = people().map((person) => [`person:${person.id}`, textOf(person)]);
  return { ...Object.fromEntries(persons), ...textsOf(people().map(({ id }) => recordsKey(id))) };
}

/** Stores people whom the engine has already written as text, by their ids. */
export function storePersonTexts(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) write(`person:${id}`, text);
  cached = null;
}

/**
 * Writes all of these keys or none, and returns whether it did. If they bring the device's first
 * people, a visitor who has games or records becomes a person too, so that nothing is lost.
 */
export function storeWithPeople(texts: Record<string, string | null>): boolean {
  const bringsPeople = Object.keys(texts).some((key) => key.startsWith("person:"));
  const keepsVisitor = bringsPeople && isVisitorWorthKeeping(texts);
  cached = null;
  return writeAll({
    ...(keepsVisitor && { [`person:${FIRST_PERSON}`]: textOf(visitor()) }),
    ...texts,
  });
}

/** Stores a change to a person, and gives them a token if they have none. */
function store(person: Person, change: Partial<Person>, key = `person:${person.id}`): void {
  write(key, textOf(person, { ...change, token: person.token || randomWord() }));
  if (key !== VISITOR_KEY) remove(VISITOR_KEY);
  cached = null;
}

/** Returns a person's text to store, with a change applied. Unknown stored members are kept. */
function textOf({ id, ...person }: Person, change: Partial<Person> = {}): string {
  const before = { ...person, ...members(read(`person:${id}`)) };
  return JSON.stringify(withChanges(before, change, PERSON_FORMAT));
}

/** Returns the people in storage in their order. */
function storedPeople(): Person[] {
  const all = keysAfter("person:").map((id) => readPerson(id, members(read(`person:${id}`))));
  return all.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

function visitor(): Person {
  return readPerson(FIRST_PERSON, { animal: ANIMALS[0], ...members(read(VISITOR_KEY)) });
}

/** Returns whether there is a visitor with games or records, stored or among the `arriving` keys. */
function isVisitorWorthKeeping(arriving: object = {}): boolean {
  const key = recordsKey(FIRST_PERSON);
  return !hasPlayers() && Boolean(keysAfter("game:").length || read(key) || key in arriving);
}

/**
 * Stores the default players if an earlier release was played with them. It showed them without
 * storing them. Settings of format 1 name their own players, so those are left to their upgrade.
 */
function keepDefaultPlayers(): void {
  const wasPlayedWithThem = Object.entries(OLD_FORMATS).some(([start, format]) =>
    keysAfter(start).some((rest) => Number(members(read(start + rest)).format) <= format),
  );
  if (hasPlayers() || outdatedSettings() || !wasPlayedWithThem) return;
  for (const [order, [id, animal]] of Object.entries(DEFAULT_PLAYERS).entries()) {
    write(`person:${id}`, textOf(readPerson(id, { animal, order })));
  }
}

/** Returns the person in a stored object, with defaults for what is missing or unusable. */
function readPerson(id: string, data: Record<string, unknown>): Person {
  return { id, ...fitted<Omit<Person, "id">>(PERSON_LAYOUT, data) };
}
