/** The parts that every game shows above or between the boards. */

import { html } from "lit-html";
import { anyTileHeld } from "../board/seat";
import type { Session } from "../play/session";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";
import { rolledDie } from "../widgets/die";
import { digits, hourglass } from "../widgets/hourglass";
import { icon } from "../widgets/icons";

export function timer({ view, time }: Session, bothWays = false) {
  const form = view.mode === "solo" ? view.form : null;
  return html`<div class="timer">
    ${form === "puzzle" ? "" : rolledDie(view.phase === "rolling" || view.phase === "ready" ? null : view.symbol)}
    ${hourglass(time)}${form === "practice" ? icon("practice") : digits(time)}
    ${bothWays ? html`<span class="turned" aria-hidden="true">${digits(time)}</span>` : ""}
  </div>`;
}

/** There only while something runs. A stray touch on it takes no tile out of anybody's hand. */
export function pauseButton(session: Session) {
  const { seats, phase, paused } = session.view;
  if (!seats.length && (phase !== "rolling" || paused)) return null;
  return roundButton("pause", t("pause"), () => anyTileHeld() || session.pause());
}
