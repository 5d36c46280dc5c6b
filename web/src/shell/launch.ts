/** Moves from a page into a game. Which game a card opens is the engine's decision. */

import type { Parameters, Way } from "../engine/view";
import { modeNow } from "../play/line-up";
import { currentPerson } from "../store/people";
import type { SavedGame } from "../store/saved-games";
import type { Context } from "./context";
import type { Router } from "./router";
import type { Route } from "./routes";

const PAGES_THAT_LIST_GAMES = ["journey", "calendar", "records", "maker", "class"];

/** Opens the game of this way's card. The loading screen shows until the engine has named it. */
export function openCard({ router }: Context, way: Way): void {
  enter(router, { page: "game", id: "", link: "", way });
}

/** Starts a new game, after the lesson if the player has not had it. */
export function launch(context: Context, asked: Parameters): void {
  // A match without a mode gets the one that suits the screen.
  const parameters = { mode: modeNow().name, ...asked };
  if (currentPerson().taught) context.startGame(parameters);
  else enter(context.router, { page: "lesson", sequel: parameters });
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
