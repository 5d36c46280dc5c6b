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
  peopleAndRecords,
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
    prepareRoutePerson(context, route);
  },
  "remove-player": prepareRoutePerson,
  calendar: ({ games }, { at = today() }) => {
    games.records.want(currentPerson().id);
    games.records.want(currentPerson().id, { op: "month", within: at });
  },
  records: ({ games }) => {
    const { id: person } = currentPerson();
    games.records.want(person);
    const request = { stored: peopleAndRecords(), person, today: today() };
    games.replies.want({ op: "running_scores", ...request }, person);
  },
};

export const pages: Pages = {
  "new-player": (context, page) =>
    newPlayerPage(page, freeAnimals(), (animal) => addPlayer(context, animal)),
  profile: forRoutePerson((context, props, route) => {
    const { id } = props.person;
    const edit = (change: Partial<Person>) => {
      changePerson(id, change);
      context.refresh();
    };
    const remove = () => context.router.open({ page: "remove-player", at: id });
    return profilePage({
      ...props,
      isNew: route.isNew === true,
      free: freeAnimals(),
      edit,
      remove,
    });
  }),
  "remove-player": forRoutePerson((context, props) => {
    const { id } = props.person;
    const games = gamesOf(id).filter((game) => isOnlyOf(id, game));
    return removalQuestion({
      ...props,
      games: games.length,
      remove: () => removePlayer(context, id),
    });
  }),
  calendar: (context, page) => {
    const props = personProps(context, page, currentPerson());
    const { month } = context.games.records.about(props.person.id, "month");
    const showMonthOf = (day: string) => context.router.replace({ page: "calendar", at: day });
    const play = dayOpener(context);
    const choose = (tier: Tier) => {
      changePerson(props.person.id, { tier });
      page.refresh();
    };
    return (
      props.records &&
      month &&
      calendarPage({ ...props, month, showMonthOf, play, choose }, props.records)
    );
  },
  records: (context, page, { at }) => {
    const { router } = context;
    const props = personProps(context, page, currentPerson());
    const ask = (id?: string) => router.replace({ page: "records", ...(id ? { at: id } : {}) });
    return personPage({
      ...props,
      scores: context.games.replies.latest("running_scores")?.scores ?? [],
      games: gamesOf(props.person.id),
      list: {
        discardingId: at,
        ask,
        open: (game) => reopen(context, game),
        discard: (game) => {
          discard(game.id);
          ask();
        },
      },
      show: (other) => router.open({ page: other, at: props.person.id }),
      travel: (stop) => router.open({ page: "journey", at: String(stop) }),
      showMonthOf: (day) => router.open({ page: "calendar", at: day }),
      play: dayOpener(context),
    });
  },
};

/** Returns the page's parts together with a person and their records, if those have arrived. */
function personProps({ games }: Context, page: PageParts, person: Person) {
  return { ...page, person, records: games.records.about(person.id, "records").records };
}

/**
 * Makes a page about the person whom the route names. The page stays with that person even if
 * another tab changes the current player.
 */
function forRoutePerson(
  screen: (context: Context, props: ReturnType<typeof personProps>, route: PageRoute) => Screen,
) {
  return (context: Context, page: PageParts, route: PageRoute) => {
    const person = personAt(route);
    return person && screen(context, personProps(context, page, person), route);
  };
}

/**
 * Asks for the records of the person whom the route names, or goes home if that person has been
 * removed.
 */
function prepareRoutePerson({ games, router }: Context, route: PageRoute): void {
  const person = personAt(route);
  if (person) games.records.want(person.id);
  else router.home();
}

/** Returns the person whom the route names, or the current player if it names nobody. */
function personAt({ at }: PageRoute): Person | undefined {
  return at ? personWith(at) : currentPerson();
}

/** Returns a function that opens the daily puzzles of a given day. */
function dayOpener(context: Context) {
  return (day: string) => openCard(context, soloWay("daily", day));
}

/** Adds a player and makes them the current one. They get a seat if the chosen match has room. */
function addPlayer({ router }: Context, animal: Animal): void {
  const { together } = settings;
  const seats = together.seats.filter((seat) => !("person" in seat) || personWith(seat.person));
  const hasRoom = seats.length < Math.max(...contestNamed(together.contest).sizes);
  const id = addPerson({ animal });
  if (seats.length && hasRoom) seats.push({ person: id });
  changeSettings({ current: id, together: { ...together, seats } });
  router.replace({ page: "profile", at: id, isNew: true });
}

/** Removes a player together with the games that are theirs alone, and goes home. */
function removePlayer({ router }: Context, id: string): void {
  discardGamesOf(id);
  removePerson(id);
  router.home();
}
