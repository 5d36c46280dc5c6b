/** Where one press would end something for everybody, it asks first. */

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

/** A question lasts only as long as the moment that it was asked in. */
const asked = new WeakMap<Game, { question: Question | null; moment: string }>();

function momentOf({ view }: Game): string {
  return [view.stage, view.phase, view.paused].join();
}

export function openQuestion(game: Game): Question | null {
  const last = asked.get(game);
  return last?.moment === momentOf(game) ? last.question : null;
}

/** The same moment can come again, as a second pause does. */
export function dropOldQuestion(game: Game): void {
  if (!openQuestion(game)) asked.delete(game);
}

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
    consequences: html`<p>${t(question === "home" ? leaving(view) : "ask.give-up.means", { names })}</p>`,
    cancelButton: nextButton("back", t("back"), ask(null)),
    confirm: { icon: picture, action: yes },
  });
  return { ask, open };
}

function leaving({ device }: MatchView) {
  if (!device) return "ask.home.means";
  return device.is_host ? "ask.end.means" : "ask.leave.means";
}
