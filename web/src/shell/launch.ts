/** Moves from a page into a game. Which game a card opens is the engine's decision. */

import type { Parameters, Way } from "../engine/view";
import { modeNow } from "../play/line-up";
import { newcomersFor, type Subject, subjectOfGame } from "../play/newcomers";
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
  const lesson = lessonBefore(way.asked);
  if (lesson) enter(router, { ...lesson, sequel: { way } });
  else enter(router, { page: "game", id: "", link: "", way });
}

/** Starts a new game, after the lesson for any newcomers. */
export function launch(context: Context, asked: Parameters): void {
  // A match without a mode gets the one that suits the screen.
  const parameters = { mode: modeNow().name, ...asked };
  const lesson = lessonBefore(parameters);
  if (lesson) enter(context.router, { ...lesson, sequel: { parameters } });
  else context.startGame(parameters);
}

/**
 * Returns the lesson for a game's newcomers, or null if it has none. Those who have already begun
 * a game of the same subject are left out.
 */
function lessonBefore(parameters: Parameters): PageRoute | null {
  const subject = subjectOfGame(parameters);
  const players = savedGames()
    .filter((game) => game.stage && subjectOfGame(game.parameters) === subject)
    .flatMap(({ owners }) => owners);
  const newcomers = newcomersFor(subject, parameters).map(({ id }) => id);
  const pupils = newcomers.filter((id) => !players.includes(id));
  return pupils.length ? { page: "lesson", subject, pupils } : null;
}

/** Opens the lesson above the present place, whose game or connection stays open meanwhile. */
export function openLesson({ router }: Context, subject: Subject, pupils: Person[]): void {
  router.open({ page: "lesson", subject, pupils: pupils.map(({ id }) => id), sequel: "return" });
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
