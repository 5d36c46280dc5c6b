/** The screen of a game for one player at a time: a bar on top, and the stage below it. */

import { html } from "lit-html";
import type { SoloView } from "../engine/view";
import type { Session } from "../play/session";
import { t } from "../text/text";
import { roundButton } from "../widgets/buttons";
import { rolledDie } from "../widgets/die";
import { supply } from "../widgets/gems";
import { digits, hourglass } from "../widgets/hourglass";
import { icon } from "../widgets/icons";
import { scoreChip } from "../widgets/scores";
import { type Exits, finale } from "./finale";
import { interlude } from "./interludes";
import { seat } from "./seat";

export function playScreen(session: Session, exits: Exits) {
  const { view } = session;
  if (view.phase === "over") return finale(view, exits);
  const [board] = view.seats;
  return html`<div class="play ${view.mode}">
    <header class="bar">
      ${view.mode === "solo" ? progress(view) : supply(view)}
      ${timer(session)}
      ${
        view.mode === "solo"
          ? ""
          : html`<div class="chips count-${view.players.length}">
            ${view.players.map((_, index) => scoreChip(view.players, index, view.phase !== "results" && view.turn.includes(index)))}
          </div>`
      }
      <div class="tools">
        ${view.mode === "solo" && board ? roundButton("skip", t("skip"), () => session.giveUp()) : ""}
        ${cornerButton(session, exits)}
      </div>
    </header>
    <div class="stage">${board ? seat(session, board) : interlude(session, exits)}</div>
  </div>`;
}

export function timer({ view, time }: Session) {
  return html`<div class="timer">
    ${rolledDie(view.phase === "rolling" || view.phase === "ready" ? null : view.symbol)}
    ${hourglass(time)}${digits(time)}
  </div>`;
}

export function cornerButton(session: Session, exits: Exits) {
  const { seats, phase, paused } = session.view;
  return seats.length || (phase === "rolling" && !paused)
    ? roundButton("pause", t("pause"), () => session.pause())
    : roundButton("home", t("home"), exits.home);
}

function progress({ players, form, length }: SoloView) {
  const solved = players[0]?.score ?? 0;
  return html`<h1 class="progress" aria-label=${t("solo.solved", { count: solved })}>
    ${icon("puzzle")}
    <b data-player="1" data-score=${solved}>${solved}</b>
    ${form === "minutes" ? "" : html`<small>/ ${length}</small>`}
  </h1>`;
}
