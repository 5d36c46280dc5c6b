/** All that the menu can do without. It loads while the menu is already on the screen. */

import "../styles/late.css";
import type { Context } from "./context";
import { gameScreen } from "./game";
import { pageScreen } from "./pages";

export { measureSeats } from "../board/seat";
export { react, shortcut } from "./game";

/** Null while a game is being opened. */
export function lateScreen(context: Context) {
  const { session } = context.games;
  return session ? gameScreen(context, session) : pageScreen(context);
}
