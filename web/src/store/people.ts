/** The people who play on this device. Each has a key, so two tabs never write over each other. */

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

/** As `Person` in the engine, which explains its members. */
export interface Person {
  id: string;
  animal: Animal;
  name: string;
  token: string;
  order: number;
  level: Level;
  seconds: number;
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

let known: Person[] | null = null;

whenChangedElsewhere(() => {
  known = null;
});

/** In the order of the home screen, and never none. */
export function people(): Person[] {
  known ??= stored() ?? ANIMALS.slice(0, STARTERS).map(starter);
  return known;
}

export function personWith(id: string | undefined): Person | undefined {
  return people().find((person) => person.id === id);
}

export function currentPerson(): Person {
  return personWith(settings.current) ?? (people()[0] as Person);
}

/** The size of their daily puzzles. */
export function tierOf({ tier, level }: Person): Tier {
  return tier || TIER_FOR[level];
}

export function isSpokenTo({ speaks, level }: Person): boolean {
  return speaks ?? level === "kids";
}

export function freeAnimals(): Animal[] {
  return ANIMALS.filter((animal) => !people().some((person) => person.animal === animal));
}

export function addPerson(given: Partial<Person>): string {
  const { id = `p${randomWord()}`, animal = freeAnimals()[0] } = given;
  const order = 1 + Math.max(...people().map((person) => person.order));
  if (animal) store(readPerson(id, { ...given, animal, order }), {});
  return id;
}

export function changePerson(id: string, change: Partial<Person>): void {
  known = null;
  const person = personWith(id);
  if (person) store(person, change);
}

export function removePerson(id: string): void {
  changePerson(id, {}); // so that the other starters stay
  for (const key of [`person:${id}`, recordsKey(id)]) remove(key);
  known = null;
}

/** The first person's records lie where everybody's did before there were people. */
export function recordsKey(id: string): string {
  return id === FIRST_PERSON ? "records" : `records:${id}`;
}

/** So that an import will know them again. */
export function giveTokens(): void {
  known = null;
  for (const { id, token } of people()) if (!token) changePerson(id, {});
}

/** Returns the texts of everybody and of their records by key, whatever another tab has just done. */
export function peopleAndRecords(): Record<string, string> {
  known = null;
  const persons = people().map((person) => [`person:${person.id}`, textOf(person)]);
  return { ...Object.fromEntries(persons), ...textsOf(people().map(({ id }) => recordsKey(id))) };
}

export function storePersonTexts(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) write(`person:${id}`, text);
  known = null;
}

/** All of these keys or none, and says which. The starters stay, as they do for any other change. */
export function storeWithPeople(texts: Record<string, string | null>): boolean {
  const starters = stored() ? [] : people().map((each) => [`person:${each.id}`, textOf(each)]);
  known = null;
  return writeAll({ ...Object.fromEntries(starters), ...texts });
}

/** Stores a change to a person. The first change of all also stores the starters. */
function store(person: Person, change: Partial<Person>): void {
  const save = (each: Person, changed: Partial<Person>) => {
    const token = each.token || randomWord();
    write(`person:${each.id}`, textOf(each, { ...changed, token }));
  };
  for (const starter of stored() ? [] : people()) save(starter, {});
  save(person, change);
  known = null;
}

/** Only what has changed is written over, so a person from a newer release loses nothing. */
function textOf({ id, ...person }: Person, change: Partial<Person> = {}): string {
  const before = { ...person, ...members(read(`person:${id}`)) };
  return JSON.stringify(withChanges(before, change, PERSON_FORMAT));
}

function stored(): Person[] | null {
  const all = keysAfter("person:").map((id) => readPerson(id, members(read(`person:${id}`))));
  return all.length ? all.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1)) : null;
}

function starter(animal: Animal, order: number): Person {
  return readPerson(order ? `starter${order}` : FIRST_PERSON, { animal, order });
}

function readPerson(id: string, data: Record<string, unknown>): Person {
  return { id, ...fitted<Omit<Person, "id">>(PERSON_LAYOUT, data) };
}
