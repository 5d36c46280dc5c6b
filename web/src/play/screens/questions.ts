/** Asks for confirmation before one press ends a round or a match for everybody. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { nextButton } from "../../widgets/buttons";
import { confirmation } from "../../widgets/confirmation";
import { icon } from "../../widgets/icons";
import type { Game } from "../session";
import type { Exits } from "./exits";

type Question = "give-up" | "home";

/** Each game's open question, with the moment of the game at which it was asked. */
const asked = new WeakMap<Game, { question: Question | null; moment: string }>();

/** Returns a text that changes whenever a game's round, phase or pause does. */
function momentOf({ view }: Game): string {
  return [view.stage, view.phase, view.paused].join();
}

/** Returns the question that awaits an answer, or null if the game has moved on since. */
export function openQuestion(game: Game): Question | null {
  const last = asked.get(game);
  return last?.moment === momentOf(game) ? last.question : null;
}

/** Forgets an outdated question, which would otherwise reappear at the next pause. */
export function dropOldQuestion(game: Game): void {
  if (!openQuestion(game)) asked.delete(game);
}

/** Returns `ask`, which makes a handler that opens a question, and the `open` dialog or null. */
export function questions(game: Game, view: MatchView, exits: Pick<Exits, "home" | "refresh">) {
  const ask = (question: Question | null) => () => {
    asked.set(game, { question, moment: momentOf(game) });
    exits.refresh();
  };
  const question = openQuestion(game);
  if (!question) return { ask, open: null };
  const names = view.solving.map((seat) => nameOf(view.players, seat)).join(", ");
  const yes = question === "home" ? exits.home : () => game.act("give-up");
  const picture = question === "home" ? "home" : "flag";
  const open = confirmation({
    placement: "game",
    picture: html`<div class="emblem">${icon(picture)}</div>`,
    question: t(`ask.${question}`),
    consequences: html`<p>${t(question === "home" ? leavingWarningKey(view) : "ask.give-up.means", { names })}</p>`,
    cancelButton: nextButton("back", t("back"), ask(null)),
    confirm: { icon: picture, label: t(`confirm.${question}`), action: yes },
  });
  return { ask, open };
}

/** Returns the key of the text that says what going home does to this match. */
function leavingWarningKey({ device }: MatchView) {
  if (!device) return "ask.home.means";
  return device.is_host ? "ask.end.means" : "ask.leave.means";
}
