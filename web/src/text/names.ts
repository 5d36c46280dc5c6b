/** What each seat's player is called, and which animal they are. */

import { ANIMALS } from "../engine/catalogue";
import type { Animal, PlayerView, Skill } from "../engine/view";
import { freeAnimals, type Person, personWith } from "../store/people";
import { isolated, t } from "./text";

export type Seated = (Pick<PlayerView, "name" | "bot" | "person"> &
  Partial<Pick<PlayerView, "animal" | "vacant">>)[];

export type Bot = `bot-${Skill}`;

export function isBot(creature: Animal | Bot): creature is Bot {
  return creature.startsWith("bot-");
}

export function displayName({ name, animal }: Pick<Person, "name" | "animal">): string {
  return name.trim() || t(`animal.${animal}`);
}

/** Fit to stand among other words. Two of one name are told apart by their animals. */
export function nameOf(players: Seated, seat: number): string {
  const names = players.map((_, each) => givenName(players, each).toLocaleLowerCase());
  const isShared = names.filter((name) => name === names[seat]).length > 1;
  const [name, animal] = [isolated(givenName(players, seat)), animalOf(players, seat)];
  return isShared && !isBot(animal) ? `${name} (${t(`animal.${animal}`)})` : name;
}

function givenName(players: Seated, seat: number): string {
  const { name = "", person, vacant, bot } = players[seat] ?? {};
  if (vacant && !name) return t("guest", { number: seat + 1 });
  const animal = animalOf(players, seat);
  if (!isBot(animal)) return displayName(personWith(person) ?? { name, animal });
  const twins = players.slice(0, seat).filter((other) => other.bot === bot).length;
  return twins ? `${t(`animal.${animal}`)} ${twins + 1}` : t(`animal.${animal}`);
}

/** A guest borrows an animal, if possible one that is nobody's. */
export function animalOf(players: Seated, seat: number): Animal | Bot {
  const own = players.map(({ bot, person, animal }) =>
    bot ? (`bot-${bot}` as const) : (animal ?? personWith(person)?.animal),
  );
  const spare = [...new Set([...freeAnimals(), ...ANIMALS])].filter((each) => !own.includes(each));
  return own[seat] ?? (spare[own.slice(0, seat).filter((each) => !each).length] as Animal);
}
