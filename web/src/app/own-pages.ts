/** Wires up the pages that are about whoever is playing. */

import { MAX_PLAYERS } from "../engine/catalogue";
import type { Animal, MonthView } from "../engine/view";
import { today } from "../platform/calendar";
import {
  addPerson,
  changePerson,
  currentPerson,
  freeAnimals,
  type Person,
  personWith,
  removePerson,
} from "../platform/people";
import { discard, discardGamesOf, gamesOf, ownersOf } from "../platform/saved-games";
import { changeSettings, settings } from "../platform/settings";
import { timedParameters } from "../play/line-up";
import { journeyMap } from "../screens/journey/map";
import { timedPage } from "../screens/options/timed";
import { calendarPage, personPage } from "../screens/people/person";
import { newPlayerPage, profilePage, removalQuestion } from "../screens/people/profile";
import type { Context } from "./context";
import { statusOf } from "./home";
import { launch, playDay, playSolo, reopen } from "./launch";
import type { PageRoute } from "./routes";

/** Null for other pages, and until the engine has given what a page cannot do without. */
export function ownPage(context: Context, { page, at }: PageRoute) {
  const { router, games } = context;
  // These two stay with their person, though another tab may choose somebody else.
  const isPinned = page === "profile" || page === "remove-player";
  const person = isPinned && at ? personWith(at) : currentPerson();
  if (!person) {
    queueMicrotask(() => router.home());
    return null;
  }
  const { id } = person;
  const { records } = games.records.about(id, { op: "records" });
  const common = { person, records, back: () => router.up(), status: statusOf(context) };
  const turnTo = (to: string | number | undefined) =>
    router.replace({ page, ...(to ? { at: String(to) } : {}) });
  const edit = (change: Partial<Person>) => {
    changePerson(id, change);
    context.redraw();
  };
  const playIn = (month: MonthView | undefined) => (day: string) =>
    playDay(context, day, Boolean(month?.days.find((each) => each.day === day)?.gem));

  switch (page) {
    case "new-player":
      return newPlayerPage(common, freeAnimals(), (animal) => welcome(context, animal));
    case "profile": {
      const remove = () => router.open({ page: "remove-player", at: id });
      return profilePage({ ...common, free: freeAnimals(), edit, remove });
    }
    case "remove-player": {
      const own = gamesOf(id).filter((game) => ownersOf(game).every((owner) => owner === id));
      return removalQuestion({ ...common, games: own.length, remove: () => farewell(context, id) });
    }
    case "timed":
      return timedPage({ ...common, edit, play: () => launch(context, timedParameters(person)) });
    case "journey": {
      if (!records) return null;
      const { journey } = records;
      const { land } = games.records.about(id, { op: "land", stop: Number(at ?? journey.next) });
      const isSolved = (stop: number) =>
        land?.stops.some((it) => it.number === stop && it.gems.length);
      const play = (stop: number) => playSolo(context, "journey", String(stop), isSolved(stop));
      return land && journeyMap({ ...common, journey, land, travel: turnTo, play });
    }
    case "calendar": {
      const { month } = games.records.about(id, { op: "month", within: at ?? today() });
      return (
        records && month && calendarPage({ ...common, month, turnTo, play: playIn(month) }, records)
      );
    }
    case "records":
      return personPage({
        ...common,
        games: gamesOf(id),
        list: {
          doomed: at,
          ask: turnTo,
          open: (game) => reopen(context, game),
          discard: (game) => {
            discard(game.id);
            turnTo(undefined);
          },
        },
        show: (other) => router.open({ page: other, at: id }),
        travel: (stop) => router.open({ page: "journey", at: String(stop) }),
        turnTo: (day) => router.open({ page: "calendar", at: day }),
        play: playIn(records?.month),
      });
    default:
      return null;
  }
}

/** They are the one who is playing, and get a seat at the next match if there is one. */
function welcome({ router }: Context, animal: Animal): void {
  const { together } = settings;
  const seats = together.seats.filter((seat) => !("person" in seat) || personWith(seat.person));
  const id = addPerson({ animal });
  if (seats.length && seats.length < MAX_PLAYERS) seats.push({ person: id });
  changeSettings({ current: id, together: { ...together, seats } });
  router.replace({ page: "profile", at: id });
}

function farewell({ router }: Context, id: string): void {
  discardGamesOf(id);
  removePerson(id);
  router.home();
}
