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

export function gameScreen(context: Context, game: Game) {
  const { view } = game;
  if (view.kind !== "run" || !view.coached) return null;
  return lessonScreen(game, view, () => endLesson(context));
}

export function react(context: Context, { view }: Game): void {
  if (view.kind === "run" && view.coached && view.again) endLesson(context);
}

function endLesson(context: Context): void {
  const { place } = context.router;
  changePerson(currentPerson().id, { taught: true });
  if (place.page === "lesson" && place.sequel)
    context.startGame(place.sequel, { waits: place.sequel.mode !== "solo" });
  else if (place.page === "lesson" && place.at) context.router.up();
  else context.router.home();
}
