/** The parts that every game shows above or between the boards. */

import { html } from "lit-html";
import { anyTileHeld } from "../../board/seat";
import type { View } from "../../engine/view";
import { resultText, t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { rolledDie } from "../../widgets/die";
import { digits, hourglass } from "../../widgets/hourglass";
import { icon } from "../../widgets/icons";
import { ticking } from "../../widgets/ticking";
import type { Game } from "../session";

export function timer(game: Game, bothWays = false) {
  const { view } = game;
  const solo = view.kind === "run" ? view : null;
  const time = ticking(() => digits(game.time));
  return html`<div class="timer">
    ${solo?.rolls === false ? "" : landedDie(view)}
    ${ticking(() => hourglass(game.time))}${solo?.timed === false ? "" : time}
    ${bothWays ? html`<span class="turned" aria-hidden="true">${time}</span>` : ""}
  </div>`;
}

export function landedDie({ phase, symbol }: View) {
  return rolledDie(phase === "rolling" || phase === "ready" ? null : symbol);
}

/** There only while something runs. A stray touch on it takes no tile out of anybody's hand. */
export function pauseButton(game: Game) {
  if (!game.view.actions.includes("pause")) return null;
  return roundButton("pause", t("pause"), () => anyTileHeld() || game.act("pause"));
}

/** The pause screen has its own way home. */
export function pauseOrHome(game: Game, home: () => void) {
  return pauseButton(game) ?? (game.view.paused ? "" : roundButton("home", t("home"), home));
}

/** A friend's result, or the leader's time in a tie-break. */
export function toBeat(view: View, decimals?: number) {
  if (view.beat === null) return "";
  const result = resultText(view.kind === "run" ? view.measure : "time", view.beat, decimals);
  return html`<span class="beat">${icon("flag")}${t("challenge.beat", { result })}</span>`;
}
