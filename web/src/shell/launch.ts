/** The ways from a page into a game. */

import { FORMS } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { parametersIn } from "../store/address";
import { currentPerson, people } from "../store/people";
import { gamesOf, isUnfinished, ownersOf, type SavedGame, savedGames } from "../store/saved-games";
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
  const begun = unfinished(form, value);
  // A go from before it was done, as on another device, is out of date.
  if (begun && (!isDone || begun.parameters.past === "done")) reopen(context, begun);
  else launch(context, { mode: "solo", ...(value ? { [form]: value } : { own: form }) });
}

export function unfinished(form: string, value?: string, among = gamesOf(currentPerson().id)) {
  return among.find((game) => {
    const own = game.parameters[form];
    return isUnfinished(game) && own !== undefined && (value ?? own) === own;
  });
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
      ? unfinished(day, asked[day], gamesOf(person.id))
      : undefined) ??
    savedGames().find((game) => link && game.link === link && isUnfinished(game) && isMeant(game))
  );
}

/** A day that is done shows how it went, for as long as its game is kept. */
export function playDay(context: Context, day: string, isDone: boolean): void {
  const finished = isDone && earlierResult({ daily: day });
  if (finished) reopen(context, finished);
  else playSolo(context, "daily", day, isDone);
}

/** The go at this day that counted, or the latest at this class game. */
export function earlierResult({ daily, classroom }: Parameters): SavedGame | undefined {
  const finished = gamesOf(currentPerson().id).filter(({ over }) => over);
  if (classroom) return finished.find(({ parameters }) => parameters.classroom === classroom);
  return finished.findLast(
    ({ parameters, earned }) =>
      daily && parameters.daily === daily && earned.some(({ bright }) => bright),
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
