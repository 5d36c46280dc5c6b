/** The parts that every game shows above or between the boards. */

import { html } from "lit-html";
import { anyTileHeld } from "../../board/seat";
import type { View } from "../../engine/view";
import { resultText, t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { rolledDie } from "../../widgets/die";
import { gem } from "../../widgets/gems";
import { digits, hourglass } from "../../widgets/hourglass";
import { icon } from "../../widgets/icons";
import { ticking } from "../../widgets/ticking";
import type { Game } from "../session";

/** Draws the die, the hourglass and the time. `bothWays` repeats the time for the far side. */
export function timer(game: Game, bothWays = false) {
  const { view } = game;
  const solo = view.kind === "run" ? view : null;
  const rubyUntil = view.ruby_until;
  const time = ticking(() => digits(game.time));
  return html`<div class="timer centred-row">
    ${solo?.rolls === false ? "" : landedDie(view)}
    ${ticking(() => hourglass(game.time))}${view.timed ? time : ""}
    ${rubyUntil && view.seats.length ? ticking(() => fadingRuby(game.time.elapsed / rubyUntil)) : ""}
    ${bothWays && view.timed ? html`<span class="turned" aria-hidden="true">${time}</span>` : ""}
  </div>`;
}

/**
 * Draws a ruby that fades in steps as `spent` goes from 0 to 1. It shows the time to beat without a
 * number that would hurry anybody.
 */
function fadingRuby(spent: number) {
  const opacity = spent < 1 ? Math.ceil(20 - 15 * spent) / 20 : 0;
  return html`<span class="par" role="img" aria-hidden=${!opacity} aria-label=${t("par")} ${css({ opacity })}>${gem("ruby")}</span>`;
}

/** Draws the seconds that a solve has added to the hourglass, or that a skip has taken away. */
export function sandChange(milliseconds: number) {
  const seconds = t("time.seconds", { count: Math.round(Math.abs(milliseconds) / 1000) });
  return html`<span class="bought">${icon("hourglass")}${milliseconds < 0 ? "−" : "+"}${seconds}</span>`;
}

/** Draws the die with this round's symbol, which stays hidden until the roll has ended. */
export function landedDie({ phase, symbol }: View) {
  return rolledDie(phase === "rolling" || phase === "ready" ? null : symbol);
}

/**
 * Draws the pause button, or returns null if nothing can be paused. The button does nothing while
 * anybody holds a tile, because such a touch is probably a stray one.
 */
export function pauseButton(game: Game) {
  if (!game.view.actions.includes("pause")) return null;
  return roundButton("pause", t("pause"), () => anyTileHeld() || game.act("pause"));
}

/** Draws the pause button, or else a home button. The pause screen gets neither. */
export function pauseOrHome(game: Game, home: () => void) {
  return pauseButton(game) ?? (game.view.paused ? "" : roundButton("home", t("home"), home));
}

/** Draws the result to beat, if there is one: a friend's, or the leader's time in a tie-break. */
export function toBeat(view: View, decimals?: number) {
  if (view.beat === null) return "";
  const result = resultText(view.kind === "run" ? view.measure : "time", view.beat, decimals);
  return html`<span class="beat row">${icon("flag")}${t("challenge.beat", { result })}</span>`;
}
