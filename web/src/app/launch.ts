/** The ways from a page into a game. */

import type { Parameters } from "../engine/view";
import { currentPerson } from "../platform/people";
import { gamesOf, type SavedGame } from "../platform/saved-games";
import type { Context } from "./context";
import type { Router } from "./router";
import type { Route } from "./routes";

/** Somebody's first game begins with the lesson. */
export function launch(context: Context, parameters: Parameters): void {
  if (currentPerson().taught) context.startGame(parameters);
  else enter(context.router, { page: "lesson", sequel: parameters });
}

/** Goes on with this puzzle or day where it was left. Without a value, the engine picks one. */
export function playSolo(context: Context, form: string, value?: string): void {
  const begun = unfinished(form, value);
  if (begun) reopen(context, begun);
  else launch(context, { mode: "solo", ...(value ? { [form]: value } : { own: form }) });
}

export function unfinished(form: string, value?: string): SavedGame | undefined {
  return gamesOf(currentPerson().id).find(
    ({ over, parameters }) =>
      !over && form in parameters && (value ?? parameters[form]) === parameters[form],
  );
}

/** A day that is done shows how it went, for as long as its game is kept. */
export function playDay(context: Context, day: string, isDone: boolean): void {
  const games = gamesOf(currentPerson().id);
  const finished =
    isDone &&
    games.findLast(
      (game) =>
        game.over && game.parameters.daily === day && game.earned.some(({ bright }) => bright),
    );
  if (finished) reopen(context, finished);
  else playSolo(context, "daily", day);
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
