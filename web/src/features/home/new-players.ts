/** Keeps the answers to "Who is playing?" until they are stored as people. */

import { LEVELS, PERSON_LAYOUT } from "../../engine/catalogue";
import type { Animal, Level } from "../../engine/view";
import { members, readForTab, writeForTab } from "../../platform/storage";
import { fitted } from "../../store/layout";
import { addPerson, freeAnimals, hasPlayers, type Person, people } from "../../store/people";
import { changeSettings, settings } from "../../store/settings";

export type NewPlayer = Pick<Person, "animal" | "name" | "level">;

/** Describes what the screen "Who is playing?" shows, and what its controls do. */
export interface NewPlayers {
  /** The people who have been added so far. */
  added: Person[];
  /** Who is about to be added. After "Add another" it is null until something is chosen. */
  newPlayer: NewPlayer | null;
  /** The free animals that are on show. */
  animals: Animal[];
  /** Shows the next free animals. It is null if all of them are on show. */
  showMoreAnimals: (() => void) | null;
  choose(change: Partial<NewPlayer>): void;
  /** Stores the new player, and asks again. It is null if no further person can be added now. */
  addAnother: (() => void) | null;
  /** Stores the new player, if there is one, and stops asking. */
  finish(): void;
}

/** Holds what has been chosen on the welcome screen in this tab, so that a reload loses nothing. */
interface Draft {
  chosen?: Partial<NewPlayer>;
  /** Whether "Add another" has been pressed. */
  isAnother?: boolean;
  /** How often "More animals" has been pressed. */
  turns?: number;
}

/** The first screen offers this many animals at a time, which keeps it within 16 controls. */
const ANIMALS_ON_SHOW = 5;
/** A child who cannot read may press only the big button, and must then get the easiest level. */
const FIRST_LEVEL = LEVELS[0] as Level;

let draft: Draft = members(readForTab("welcome"));

/** Returns whether home must ask who is playing. */
export function isAsking(): boolean {
  return !hasPlayers() || draft.isAnother === true;
}

/** Returns what the welcome screen shows, with actions that call `refresh` after each change. */
export function newPlayers(refresh: () => void): NewPlayers {
  const update = (next: Draft) => {
    draft = next;
    writeForTab("welcome", JSON.stringify(next));
    refresh();
  };
  const free = freeAnimals();
  const turns = draft.turns ?? 0;
  const start = (turns * ANIMALS_ON_SHOW) % free.length;
  const animals = [...free.slice(start), ...free.slice(0, start)].slice(0, ANIMALS_ON_SHOW);
  const newPlayer = newPlayerAmong(free);
  const storeThen = (next: Draft) => () => {
    if (newPlayer) add(newPlayer);
    update(next);
  };
  return {
    added: hasPlayers() ? people() : [],
    newPlayer,
    animals,
    showMoreAnimals:
      free.length > ANIMALS_ON_SHOW ? () => update({ ...draft, turns: turns + 1 }) : null,
    choose: (change) => {
      const chosen = { animal: animals[0] as Animal, ...newPlayer, ...change };
      update({ ...draft, chosen });
    },
    addAnother: newPlayer && free.length > 1 ? storeThen({ isAnother: true }) : null,
    finish: storeThen({}),
  };
}

/** Returns who is about to be added. If another tab has taken their animal, they get a free one. */
function newPlayerAmong(free: Animal[]): NewPlayer | null {
  const [firstFree] = free;
  if (!firstFree || (hasPlayers() && !draft.chosen)) return null;
  const chosen = { level: FIRST_LEVEL, ...draft.chosen };
  const { animal, name, level } = fitted<NewPlayer>(PERSON_LAYOUT, chosen);
  return { animal: free.includes(animal) ? animal : firstFree, name, level };
}

/** Stores a person, and empties any chosen seats, so that the next match is for everybody. */
function add(newPlayer: NewPlayer): void {
  addPerson(newPlayer);
  const { together } = settings;
  if (together.seats.length) changeSettings({ together: { ...together, seats: [] } });
}
