/** Where one press would end something for everybody, it asks first. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { button, nextButton } from "../../widgets/buttons";
import { panel } from "../../widgets/panel";
import type { Game } from "../session";
import type { Exits } from "./exits";

type Question = "give-up" | "home";

/** A question lasts only as long as the moment that it was asked in. */
const asked = new WeakMap<Game, { question: Question | null; moment: string }>();

export function questions(game: Game, view: MatchView, exits: Pick<Exits, "home" | "redraw">) {
  const moment = [view.stage, view.phase, view.paused].join();
  const ask = (question: Question | null) => () => {
    asked.set(game, { question, moment });
    exits.redraw();
  };
  if (asked.get(game)?.moment !== moment) asked.delete(game);
  const question = asked.get(game)?.question;
  if (!question) return { ask, open: null };
  const names = view.solving.map((seat) => nameOf(view.players, seat)).join(", ");
  const yes = question === "home" ? exits.home : () => game.act("give-up");
  const open = panel(html`
    <h2>${t(`ask.${question}`)}</h2>
    <p>${t(question === "home" ? leaving(view) : "ask.give-up.means", { names })}</p>
    <div class="actions">${nextButton("back", t("back"), ask(null))}${button("check", t("confirm"), yes)}</div>`);
  return { ask, open };
}

function leaving({ device }: MatchView) {
  if (!device) return "ask.home.means";
  return device.is_host ? "ask.end.means" : "ask.leave.means";
}
