/** The ways from a page into a game. */

import { FORMS } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { parametersIn } from "../store/address";
import { currentPerson, people, tierOf } from "../store/people";
import {
  gamesOf,
  isUnfinished,
  ownersOf,
  type SavedGame,
  savedGames,
  tierIn,
} from "../store/saved-games";
import { calledBy } from "../text/names";
import type { Context } from "./context";
import type { Router } from "./router";
import type { Route } from "./routes";

/** Somebody's first game begins with the lesson. */
export function launch(context: Context, parameters: Parameters): void {
  if (currentPerson().taught) context.startGame(parameters);
  else enter(context.router, { page: "lesson", sequel: parameters });
}

/** Goes on with this puzzle or day where it was left. Without a value, the engine picks one. */
export function playSolo(context: Context, form: string, value?: string, isDone = false): void {
  const person = currentPerson();
  const size: Parameters = form === "daily" ? { tier: tierOf(person) } : {};
  const begun = unfinished({ [form]: value, ...size });
  // A go from before it was done, as on another device, is out of date.
  const isCurrent = !isDone || ![undefined, "seen"].includes(begun?.parameters.past);
  const asked: Parameters = value ? { [form]: value, ...size } : { own: form };
  if (begun && isCurrent) reopen(context, begun);
  else launch(context, { mode: "solo", level: person.level, ...asked });
}

/** One with these parameters. One that is undefined has to be there, with any value. */
export function unfinished(
  { tier, ...asked }: Record<string, string | undefined>,
  among = gamesOf(currentPerson().id),
) {
  const isAsked = ({ parameters }: SavedGame) =>
    tierIn(parameters) === tierIn(tier ? { tier } : {}) &&
    Object.entries(asked).every(
      ([name, value]) => name in parameters && (value ?? parameters[name]) === parameters[name],
    );
  return among.find((game) => isUnfinished(game) && isAsked(game));
}

/** The game that a link goes on with: one that it began, or its day, however that was begun. */
export function begunBy(link: string): SavedGame | undefined {
  const asked = parametersIn(link);
  const isMeant = (game: SavedGame) =>
    "players" in game.parameters || ownersOf(game).includes(currentPerson().id);
  const day = FORMS.find(({ name, takes_day }) => takes_day && name in asked)?.name;
  const name = asked.players?.trim().toLowerCase();
  const person = name
    ? people().find((each) => calledBy(each).toLowerCase() === name)
    : currentPerson();
  return (
    (day && person && asked.mode === "solo"
      ? unfinished({ [day]: asked[day], tier: asked.tier }, gamesOf(person.id))
      : undefined) ??
    savedGames().find((game) => link && game.link === link && isUnfinished(game) && isMeant(game))
  );
}

/** A day that is done shows how it went, for as long as its game is kept. */
export function playDay(context: Context, day: string, isDone: boolean): void {
  const finished = isDone && earlierResult({ daily: day, tier: tierOf(currentPerson()) });
  if (finished) reopen(context, finished);
  else playSolo(context, "daily", day, isDone);
}

/** The go at this day that counted, or the latest at this class game. */
export function earlierResult(asked: Parameters): SavedGame | undefined {
  const { daily, classroom } = asked;
  const finished = gamesOf(currentPerson().id).filter(({ over }) => over);
  if (classroom) return finished.find(({ parameters }) => parameters.classroom === classroom);
  return finished.findLast(
    ({ parameters, earned }) =>
      daily &&
      parameters.daily === daily &&
      tierIn(parameters) === tierIn(asked) &&
      earned.some(({ bright }) => bright),
  );
}

export function reopen(context: Context, { id }: SavedGame): void {
  context.tapped = id;
  enter(context.router, { page: "game", id, link: "" });
}

/** Back from a game leads to the map, calendar, list or maker that it was picked from, or else home. */
export function enter(router: Router, route: Route): void {
  if (["journey", "calendar", "records", "maker", "class"].includes(router.place.page))
    router.open(route);
  else router.replace(route);
}
