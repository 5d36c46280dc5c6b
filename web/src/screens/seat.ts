import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { SeatModel } from "../board/seat";
import type { View } from "../engine/requests";
import type { SeatView } from "../engine/view";
import type { Session } from "../play/session";
import { outlineText } from "../text/describe";
import { duration, nameOf, t } from "../text/text";
import { confetti } from "../widgets/confetti";
import { icon } from "../widgets/icons";
import { medal } from "../widgets/scores";

/** A player's board, wired to the game. */
export function seat(session: Session, board: SeatView, { turned = false, coached = false } = {}) {
  const { view } = session;
  const playable = !view.players[board.seat]?.bot;
  // In hot-seat, only the person whose turn it is has a seat.
  const number = playable || view.mode === "table" ? board.seat + 1 : nothing;
  const model: SeatModel = {
    view: board,
    symbol: view.symbol,
    turned,
    crowded: view.seats.filter(({ seat }) => !view.players[seat]?.bot).length > 1,
    playable,
    coached,
    hint: view.mode === "solo" ? view.hint : null,
    verdict: verdict(view, board),
    report: (move, time) => session.report(board.seat, move, time),
  };
  const label = `${nameOf(view.players, board.seat)}. ${outlineText(board)}`;
  const puzzle = view.mode === "solo" ? view.number : view.round;
  return keyed(
    `${puzzle} ${board.seat}`,
    html`<ubongo-seat class=${board.status} data-seat=${number} role="application" aria-label=${label} .model=${model}></ubongo-seat>`,
  );
}

function verdict(view: View, board: SeatView) {
  if (board.status === "solving") return "";
  if (board.status === "out") return html`${icon("hourglass")}<p>${t("time-up")}</p>`;
  const { place = null, time = null } = view.players[board.seat] ?? {};
  return html`
    ${confetti()}
    ${view.mode === "table" ? medal(place) : ""}
    <strong class="call">${t("call")}</strong>
    <p>${duration(time ?? 0)}</p>`;
}
