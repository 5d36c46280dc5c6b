/** All that the home screen can do without. It loads while that is already on show. */

import "../styles/late.css";
import type { Context } from "./context";
import { gameScreen } from "./game";
import { pageScreen } from "./pages";
import { isPage } from "./routes";

export { measureSeats } from "../board/seat";
export { react, shortcut } from "./game";

/** Null while a game is being opened. */
export function screen(context: Context) {
  const { session } = context.games;
  const { place } = context.router;
  if (session) return gameScreen(context, session);
  return isPage(place) && place.page !== "lesson" ? pageScreen(context, place) : null;
}
