/** A player's own pages: who they are, their records and games, and their calendar. */

import "./styles.css";
import "./words";
import type { Animal, Tier } from "../../engine/view";
import { today } from "../../platform/calendar";
import { whenVoicesChange } from "../../platform/voice";
import { soloWay } from "../../play/cards";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations, Screen } from "../../shell/feature";
import { openCard, reopen } from "../../shell/launch";
import type { PageRoute } from "../../shell/routes";
import {
  addPerson,
  changePerson,
  currentPerson,
  freeAnimals,
  type Person,
  personWith,
  removePerson,
} from "../../store/people";
import { discard, discardGamesOf, gamesOf, isOnlyOf } from "../../store/saved-games";
import { changeSettings, contestNamed, settings } from "../../store/settings";
import { calendarPage, personPage } from "./person";
import { newPlayerPage, profilePage, removalQuestion } from "./profile";

export const prepare: Preparations = {
  profile: (context, route) => {
    whenVoicesChange(() => context.refresh());
    preparePinned(context, route);
  },
  "remove-player": preparePinned,
  calendar: ({ games }, { at = today() }) => {
    games.records.want(currentPerson().id);
    games.records.want(currentPerson().id, { op: "month", within: at });
  },
  records: ({ games }) => games.records.want(currentPerson().id),
};

export const pages: Pages = {
  "new-player": (context, page) =>
    newPlayerPage(page, freeAnimals(), (animal) => welcome(context, animal)),
  profile: pinned((context, own, route) => {
    const { id } = own.person;
    const edit = (change: Partial<Person>) => {
      changePerson(id, change);
      context.refresh();
    };
    const remove = () => context.router.open({ page: "remove-player", at: id });
    return profilePage({ ...own, isNew: route.isNew === true, free: freeAnimals(), edit, remove });
  }),
  "remove-player": pinned((context, own) => {
    const { id } = own.person;
    const games = gamesOf(id).filter((game) => isOnlyOf(id, game));
    return removalQuestion({ ...own, games: games.length, remove: () => farewell(context, id) });
  }),
  calendar: (context, page) => {
    const own = about(context, page, currentPerson());
    const { month } = context.games.records.about(own.person.id, "month");
    const turnTo = (day: string) => context.router.replace({ page: "calendar", at: day });
    const play = playDay(context);
    const choose = (tier: Tier) => {
      changePerson(own.person.id, { tier });
      page.refresh();
    };
    return (
      own.records && month && calendarPage({ ...own, month, turnTo, play, choose }, own.records)
    );
  },
  records: (context, page, { at }) => {
    const { router } = context;
    const own = about(context, page, currentPerson());
    const ask = (id?: string) => router.replace({ page: "records", ...(id ? { at: id } : {}) });
    return personPage({
      ...own,
      games: gamesOf(own.person.id),
      list: {
        doomed: at,
        ask,
        open: (game) => reopen(context, game),
        discard: (game) => {
          discard(game.id);
          ask();
        },
      },
      show: (other) => router.open({ page: other, at: own.person.id }),
      travel: (stop) => router.open({ page: "journey", at: String(stop) }),
      turnTo: (day) => router.open({ page: "calendar", at: day }),
      play: playDay(context),
    });
  },
};

function about({ games }: Context, page: PageParts, person: Person) {
  return { ...page, person, records: games.records.about(person.id, "records").records };
}

/** A page that stays with the person whom it was opened for. */
function pinned(
  screen: (context: Context, own: ReturnType<typeof about>, route: PageRoute) => Screen,
) {
  return (context: Context, page: PageParts, route: PageRoute) => {
    const person = personAt(route);
    return person && screen(context, about(context, page, person), route);
  };
}

/** It ends if they are removed. */
function preparePinned({ games, router }: Context, route: PageRoute): void {
  const person = personAt(route);
  if (person) games.records.want(person.id);
  else router.home();
}

function personAt({ at }: PageRoute): Person | undefined {
  return at ? personWith(at) : currentPerson();
}

function playDay(context: Context) {
  return (day: string) => openCard(context, soloWay("daily", day));
}

/** Adds a player and makes them the current one. They get a seat if the chosen match has room. */
function welcome({ router }: Context, animal: Animal): void {
  const { together } = settings;
  const seats = together.seats.filter((seat) => !("person" in seat) || personWith(seat.person));
  const hasRoom = seats.length < Math.max(...contestNamed(together.contest).sizes);
  const id = addPerson({ animal });
  if (seats.length && hasRoom) seats.push({ person: id });
  changeSettings({ current: id, together: { ...together, seats } });
  router.replace({ page: "profile", at: id, isNew: true });
}

function farewell({ router }: Context, id: string): void {
  discardGamesOf(id);
  removePerson(id);
  router.home();
}
