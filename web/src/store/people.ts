/** The people who play on this device. Each has a key, so two tabs never write over each other. */

import {
  ANIMALS,
  FIRST_PERSON,
  LEVELS,
  MAX_NAME,
  STARTERS,
  TIER_FOR,
  TIERS,
  USUAL_LEVEL,
} from "../engine/catalogue";
import type { Animal, Level, Tier } from "../engine/view";
import { randomWord } from "../platform/random";
import {
  keysAfter,
  members,
  read,
  remove,
  whenChangedElsewhere,
  write,
  writeAll,
} from "../platform/storage";
import { gridIn, oneOf, secondsIn, settings, twistIn } from "./settings";

const FORMAT = 5;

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
  if (animal) store(readPerson(id, { ...given, animal, order }));
  return id;
}

export function changePerson(id: string, change: Partial<Person>): void {
  known = null;
  const person = personWith(id);
  if (person) store({ ...person, ...change });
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

/** As they are now, whatever another tab has just done. */
export function personTexts(): Record<string, string> {
  known = null;
  return Object.fromEntries(people().map((person) => [person.id, textOf(person)]));
}

export function storePersonTexts(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) write(`person:${id}`, text);
  known = null;
}

/** All of these keys or none, and says which. The starters stay, as they do for any other change. */
export function storeWithPeople(texts: Record<string, string>): boolean {
  const starters = stored() ? [] : people().map((each) => [`person:${each.id}`, textOf(each)]);
  known = null;
  return writeAll({ ...Object.fromEntries(starters), ...texts });
}

function store(changed: Person): void {
  for (const person of [...(stored() ? [] : people()), changed]) {
    write(`person:${person.id}`, textOf({ ...person, token: person.token || randomWord() }));
  }
  known = null;
}

function textOf({ id, ...person }: Person): string {
  return JSON.stringify({ ...members(read(`person:${id}`)), format: FORMAT, ...person });
}

function stored(): Person[] | null {
  const all = keysAfter("person:").map((id) => readPerson(id, members(read(`person:${id}`))));
  return all.length ? all.sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1)) : null;
}

function starter(animal: Animal, order: number): Person {
  return readPerson(order ? `starter${order}` : FIRST_PERSON, { animal, order });
}

/** Anything that is missing or unusable falls back to its default. */
function readPerson(id: string, data: Partial<Record<keyof Person, unknown>>): Person {
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const count = (value: unknown) => (Number.isSafeInteger(value) ? Math.abs(Number(value)) : 0);
  return {
    id,
    animal: oneOf(ANIMALS, data.animal),
    name: text(data.name).slice(0, MAX_NAME),
    token: text(data.token),
    order: count(data.order),
    level: oneOf([USUAL_LEVEL, ...LEVELS], data.level),
    seconds: secondsIn(data.seconds),
    left_handed: data.left_handed === true,
    taught: data.taught === true,
    form: text(data.form),
    length: count(data.length),
    solo_level: oneOf([null, ...LEVELS], data.solo_level),
    twist: twistIn(data.twist),
    grid: gridIn(data.grid),
    tier: oneOf(["", ...(Object.keys(TIERS) as Tier[])], data.tier),
    speaks: oneOf([null, true, false], data.speaks),
  };
}
