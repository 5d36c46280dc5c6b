/** The screen of a race: the seats round a tablet that lies flat, and the clock between them. */

import { html } from "lit-html";
import type { MatchView } from "../engine/view";
import type { Session } from "../play/session";
import { t } from "../text/text";
import { avatar } from "../widgets/avatar";
import { carefulButton, nextButton } from "../widgets/buttons";
import { supply } from "../widgets/gems";
import { digits } from "../widgets/hourglass";
import { medal, scoreChip } from "../widgets/scores";
import { pauseButton, timer } from "./bar";
import type { Exits } from "./finale";
import { interlude, takings } from "./interludes";
import { seat } from "./seat";
import { soundAndScreen } from "./switches";

export function tableScreen(session: Session, view: MatchView, exits: Exits) {
  const seats = view.players.map((_, index) => index);
  const nearCount = Math.ceil(seats.length / 2);
  const side = (sitting: number[], far: boolean) =>
    html`<div class="side">${sitting.map((index) => place(session, view, index, far))}</div>`;
  return html`<div class="play race">
    ${side(seats.slice(nearCount), true)}
    <div class="middle">
      ${supply(view)}
      ${view.phase === "results" ? nextButton("next", t("next"), () => session.next()) : timer(session, true)}
      <div class="tools">${pauseButton(session) ?? html`${soundAndScreen({ inRace: true })}${carefulButton("home", t("home"), exits.home, "round")}`}</div>
    </div>
    ${side(seats.slice(0, nearCount), false)}
    ${view.seats.length || view.phase === "results" ? "" : html`<div class="overlay">${interlude(session, exits)}</div>`}
  </div>`;
}

function place(session: Session, view: MatchView, index: number, far: boolean) {
  const turned = far && !view.players[index]?.bot;
  const board = view.seats.find((each) => each.seat === index);
  const ownClock = board?.status === "solving" && board.limit !== view.limit;
  return html`<section class="place seat-${index} ${turned ? "turned" : ""}"><div>
    <header>
      ${scoreChip(view.players, index)}
      ${ownClock ? digits({ ...session.time, limit: board.limit }) : ""}
    </header>
    ${board ? seat(session, board, { turned }) : idle(view, index)}
  </div></section>`;
}

/** What a seat shows without a board: the round's result, or the back of a card. */
function idle(view: MatchView, index: number) {
  const { place = null, bot = null } = view.players[index] ?? {};
  return view.phase === "results"
    ? html`<div class="takings">${medal(place)}${takings(view, index)}</div>`
    : html`<div class="card-back">${avatar(index, bot !== null)}</div>`;
}
