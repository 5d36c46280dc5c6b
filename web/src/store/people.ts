/**
 * Stores the people who play on this device. Each has a key of their own, so that two tabs never
 * overwrite each other. A new device offers a few default people, called starters, who are stored
 * only when somebody is first changed.
 */

import {
  ANIMALS,
  FIRST_PERSON,
  PERSON_FORMAT,
  PERSON_LAYOUT,
  STARTERS,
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
import { settings } from "./settings";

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
  form: string;
  length: number;
  solo_level: Level | null;
  twist: string;
  grid: string;
  tier: Tier | "";
  speaks: boolean | null;
}

let cached: Person[] | null = null;

whenChangedElsewhere(() => {
  cached = null;
});

/** Returns everybody in the home screen's order: the stored people, or else the starters. */
export function people(): Person[] {
  cached ??= storedPeople() ?? ANIMALS.slice(0, STARTERS).map(starter);
  return cached;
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

export function freeAnimals(): Animal[] {
  return ANIMALS.filter((animal) => !people().some((person) => person.animal === animal));
}

/** Stores a new person at the end and returns their id. If no animal is free, nobody is added. */
export function addPerson(given: Partial<Person>): string {
  const { id = `p${randomWord()}`, animal = freeAnimals()[0] } = given;
  const order = 1 + Math.max(...people().map((person) => person.order));
  if (animal) store(readPerson(id, { ...given, animal, order }), {});
  return id;
}

export function changePerson(id: string, change: Partial<Person>): void {
  cached = null;
  const person = personWith(id);
  if (person) store(person, change);
}

/** Deletes a person and their records. */
export function removePerson(id: string): void {
  changePerson(id, {}); // stores the starters, so that the others remain
  for (const key of [`person:${id}`, recordsKey(id)]) remove(key);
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
 * Writes all of these keys or none, and returns whether it did. Starters who are not stored yet are
 * written too, so that they remain.
 */
export function storeWithPeople(texts: Record<string, string | null>): boolean {
  const starters = storedPeople()
    ? []
    : people().map((each) => [`person:${each.id}`, textOf(each)]);
  cached = null;
  return writeAll({ ...Object.fromEntries(starters), ...texts });
}

/** Stores a change to a person. The first change of all also stores the starters. */
function store(person: Person, change: Partial<Person>): void {
  const save = (each: Person, changed: Partial<Person>) => {
    const token = each.token || randomWord();
    write(`person:${each.id}`, textOf(each, { ...changed, token }));
  };
  for (const starter of storedPeople() ? [] : people()) save(starter, {});
  save(person, change);
  cached = null;
}

/** Returns a person's text to store, with a change applied. Unknown stored members are kept. */
function textOf({ id, ...person }: Person, change: Partial<Person> = {}): string {
  const before = { ...person, ...members(read(`person:${id}`)) };
  return JSON.stringify(withChanges(before, change, PERSON_FORMAT));
}

/** Returns the people in storage in their order, or null if there are none. */
function storedPeople(): Person[] | null {
  const all = keysAfter("person:").map((id) => readPerson(id, members(read(`person:${id}`))));
  return all.length ? all.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1)) : null;
}

/** Returns the default person who has this animal and this position on the home screen. */
function starter(animal: Animal, order: number): Person {
  return readPerson(order ? `starter${order}` : FIRST_PERSON, { animal, order });
}

/** Returns the person in a stored object, with defaults for what is missing or unusable. */
function readPerson(id: string, data: Record<string, unknown>): Person {
  return { id, ...fitted<Omit<Person, "id">>(PERSON_LAYOUT, data) };
}
