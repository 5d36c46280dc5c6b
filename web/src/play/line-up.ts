/** The games that the home screen's choices ask for. */

import { FORMS, type FormEntry, MAX_PLAYERS } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { currentPerson, type Person, people, personWith } from "../platform/people";
import { type Bot, oneOf, readSeat, type Seat, settings } from "../platform/settings";
import { calledBy, type Seated } from "../text/names";

export const TIMED_FORMS = FORMS.filter((form) => form.in_menu);

export const newBot = () => readSeat({}) as Bot;

/** Until seats have been chosen the family takes them, and somebody alone gets a bot. */
export function lineUp(): (Person | Bot)[] {
  const chosen = settings.together.seats.flatMap<Person | Bot>((seat) =>
    "person" in seat ? (personWith(seat.person) ?? []) : seat,
  );
  if (chosen.length) return chosen;
  const current = currentPerson();
  const others = people()
    .filter((person) => person !== current)
    .slice(0, MAX_PLAYERS - 1);
  const family = people().filter((person) => person === current || others.includes(person));
  return others.length ? family : [current, newBot()];
}

export function seatOf(player: Person | Bot): Seat {
  return "bot" in player ? player : { person: player.id };
}

export function seated(players: (Person | Bot)[]): Seated {
  return players.map((player) =>
    "bot" in player
      ? { name: "", bot: player.bot, person: "" }
      : { name: calledBy(player), bot: null, person: player.id },
  );
}

export function matchParameters(): Parameters {
  const { mode, scoring, rounds, balance } = settings.together;
  const players = lineUp();
  const seats = seated(players);
  const { id } = currentPerson();
  // In a link, a comma parts two names and "bot:" seats a bot.
  const typed = (name: string) =>
    name
      .replaceAll(",", " ")
      .trim()
      .replace(/^(bot):/i, "$1 ") || "?";
  return {
    mode,
    scoring,
    rounds: String(rounds),
    balance: balance ? "auto" : "off",
    players: seats.map(({ name, bot }) => (bot ? `bot:${bot}` : typed(name))).join(),
    level: players.map(({ level }) => level).join(),
    seconds: players.map(({ seconds }) => seconds).join(),
    people: seats.map(({ person }) => person).join(),
    ...(seats.some(({ person }) => person === id) ? {} : { owner: id }),
  };
}

/** The timed run that this person has chosen. */
export function timedChoice(person: Person) {
  const form = (TIMED_FORMS.find(({ name }) => name === person.form) ??
    TIMED_FORMS[0]) as FormEntry;
  const level = person.solo_level ?? person.level;
  return { form, length: oneOf(form.lengths, person.length), level };
}

export function timedParameters(person: Person): Parameters {
  const { form, length, level } = timedChoice(person);
  return {
    mode: "solo",
    level,
    ...(length ? { [form.name]: String(length) } : { own: form.name }),
  };
}
