/** Moves from a page into a game. Which game a card opens is the engine's decision. */

import type { Parameters, Way } from "../engine/view";
import { modeNow } from "../play/line-up";
import { newcomersFor } from "../play/newcomers";
import type { Person } from "../store/people";
import { type SavedGame, savedGames } from "../store/saved-games";
import type { Context } from "./context";
import type { Router } from "./router";
import type { PageRoute, Route } from "./routes";

const PAGES_THAT_LIST_GAMES = ["journey", "calendar", "records", "maker", "class"];

/**
 * Opens the game of this way's card. The loading screen shows until the engine has named it, so
 * newcomers take the lesson in that time, unless they have already begun a game.
 */
export function openCard({ router }: Context, way: Way): void {
  const pupils = pupilsFor(way.asked);
  if (pupils.length) enter(router, { page: "lesson", pupils, sequel: { way } });
  else enter(router, { page: "game", id: "", link: "", way });
}

/** Starts a new game, after the lesson for any newcomers. */
export function launch(context: Context, asked: Parameters): void {
  // A match without a mode gets the one that suits the screen.
  const parameters = { mode: modeNow().name, ...asked };
  const pupils = pupilsFor(parameters);
  if (pupils.length) enter(context.router, { page: "lesson", pupils, sequel: { parameters } });
  else context.startGame(parameters);
}

/** Returns the ids of a game's newcomers, without those who have already begun any game. */
function pupilsFor(parameters: Parameters): string[] {
  const players = savedGames().flatMap(({ stage, owners }) => (stage ? owners : []));
  return newcomersFor(parameters).flatMap(({ id }) => (players.includes(id) ? [] : id));
}

/** Opens the lesson above the present place, whose game or connection stays open meanwhile. */
export function openLesson({ router }: Context, pupils: Person[]): void {
  router.open({ page: "lesson", pupils: pupils.map(({ id }) => id), sequel: "return" });
}

/** Goes to what follows a lesson, or else home. A match then waits until its players are ready. */
export function leaveLesson(context: Context, { sequel }: PageRoute): void {
  const { router } = context;
  if (!sequel) {
    router.home();
  } else if (sequel === "return") {
    router.up();
  } else if ("way" in sequel) {
    const { way } = sequel;
    router.replace({ page: "game", id: "", link: "", way, waits: "players" in way.asked });
  } else {
    context.startGame(sequel.parameters, { waits: "players" in sequel.parameters });
  }
}

/** Goes to a saved game, which continues without a second tap. */
export function reopen(context: Context, { id }: SavedGame): void {
  context.tapped = id;
  enter(context.router, { page: "game", id, link: "" });
}

/** Goes to a game or the lesson. Back then leads to the page that listed the game, or else home. */
export function enter(router: Router, route: Route): void {
  if (PAGES_THAT_LIST_GAMES.includes(router.place.page)) router.open(route);
  else router.replace(route);
}
