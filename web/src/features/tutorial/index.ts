/** The lesson, and the illustrated rules. */

import "./styles.css";
import "./words";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages } from "../../shell/feature";
import { changePerson, currentPerson } from "../../store/people";
import { lessonScreen } from "./lesson";
import { rulesPage } from "./rules";

export const pages: Pages = {
  rules: ({ router }, page) => rulesPage({ ...page, teach: () => router.open({ page: "lesson" }) }),
};

/** Draws the lesson. Returns null for any other game. */
export function gameScreen(context: Context, game: Game) {
  const { view } = game;
  if (view.kind !== "run" || !view.coached) return null;
  return lessonScreen(game, view, () => endLesson(context));
}

/** Leaves the lesson as soon as its puzzle is finished. */
export function react(context: Context, { view }: Game): void {
  if (view.kind === "run" && view.coached && view.again) endLesson(context);
}

/**
 * Marks the current player as taught. Then starts the game that the lesson came before, or goes
 * back to the game that opened the lesson, or else goes home.
 */
function endLesson(context: Context): void {
  const { place } = context.router;
  changePerson(currentPerson().id, { taught: true });
  const { sequel, at } = place.page === "lesson" ? place : {};
  if (sequel) context.startGame(sequel, { waits: sequel.mode !== "solo" });
  else if (at) context.router.up();
  else context.router.home();
}
