/** What each seat's player is called, and which animal they are. */

import { ANIMALS } from "../engine/catalogue";
import type { Animal, PlayerView, Skill } from "../engine/view";
import { freeAnimals, type Person, personWith } from "../store/people";
import { isolated, t } from "./text";

/** The players of a game in the order of their seats, with just enough to name each. */
export type Seated = (Pick<PlayerView, "name" | "bot" | "person"> &
  Partial<Pick<PlayerView, "animal" | "vacant">>)[];

export type Bot = `bot-${Skill}`;

export function isBot(creature: Animal | Bot): creature is Bot {
  return creature.startsWith("bot-");
}

/** Returns a person's name, or their animal's name if they have none. */
export function displayName({ name, animal }: Pick<Person, "name" | "animal">): string {
  return name.trim() || t(`animal.${animal}`);
}

/** Returns a seat's name for use in a sentence. People who share a name get their animal added. */
export function nameOf(players: Seated, seat: number): string {
  const names = players.map((_, each) => givenName(players, each).toLocaleLowerCase());
  const isShared = names.filter((name) => name === names[seat]).length > 1;
  const [name, animal] = [isolated(givenName(players, seat)), animalOf(players, seat)];
  return isShared && !isBot(animal) ? `${name} (${t(`animal.${animal}`)})` : name;
}

/** Returns a seat's plain name. Vacant seats, and further bots of one skill, get a number. */
function givenName(players: Seated, seat: number): string {
  const { name = "", person, vacant, bot } = players[seat] ?? {};
  if (vacant && !name) return t("guest", { number: seat + 1 });
  const animal = animalOf(players, seat);
  if (!isBot(animal)) return displayName(personWith(person) ?? { name, animal });
  const twins = players.slice(0, seat).filter((other) => other.bot === bot).length;
  return twins ? `${t(`animal.${animal}`)} ${twins + 1}` : t(`animal.${animal}`);
}

/**
 * Returns a seat's animal or bot. A player without one borrows an animal that is not at the table,
 * and if possible one that no person on this device has.
 */
export function animalOf(players: Seated, seat: number): Animal | Bot {
  const chosen = players.map(({ bot, person, animal }) =>
    bot ? (`bot-${bot}` as const) : (animal ?? personWith(person)?.animal),
  );
  const candidates = [...new Set([...freeAnimals(), ...ANIMALS])];
  const unused = candidates.filter((animal) => !chosen.includes(animal));
  const earlierBorrowers = chosen.slice(0, seat).filter((animal) => !animal).length;
  return chosen[seat] ?? (unused[earlierBorrowers] as Animal);
}
