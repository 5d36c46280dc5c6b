import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { SeatModel } from "../../board/seat";
import type { SeatView, View } from "../../engine/view";
import { currentPerson, type Person, personWith } from "../../platform/people";
import type { Game } from "../../play/session";
import { outlineText } from "../../text/describe";
import { nameOf } from "../../text/names";
import { duration, t } from "../../text/text";
import { confetti } from "../../widgets/confetti";
import { icon } from "../../widgets/icons";
import { medal } from "../../widgets/scores";

/** A player's board, wired to the game. */
export function seat(game: Game, board: SeatView, turned = false) {
  const { view } = game;
  const playable = !view.players[board.seat]?.bot;
  // In hot-seat, only the person whose turn it is has a seat.
  const number = playable || view.mode === "table" ? board.seat + 1 : nothing;
  const model: SeatModel = {
    view: board,
    symbol: view.symbol,
    turned,
    crowded: view.seats.filter(({ seat }) => !view.players[seat]?.bot).length > 1,
    playable,
    leftHanded: playable && handOwner(view, board.seat).left_handed,
    coached: view.mode === "solo" && view.coached,
    hint: view.mode === "solo" ? view.hint : null,
    verdict: verdict(view, board),
    report: (move, time) => game.report(board.seat, move, time),
  };
  const label = `${nameOf(view.players, board.seat)}. ${outlineText(board)}`;
  return keyed(
    `${view.stage} ${board.seat}`,
    html`<ubongo-seat class=${["solving", "solved"].includes(board.status) ? board.status : "out"} data-seat=${number} role="application" aria-label=${label} .model=${model}></ubongo-seat>`,
  );
}

/** A guest has the hand of whoever is playing on the device. */
export function handOwner(view: View, seat: number): Person {
  return personWith(view.players[seat]?.person) ?? currentPerson();
}

function verdict(view: View, board: SeatView) {
  if (board.status === "solving") return "";
  if (board.status !== "solved") {
    const picture = board.status === "time-up" ? "hourglass" : "flag";
    return html`${icon(picture)}<p>${t(`out.${board.status}`)}</p>`;
  }
  const { place = null, time = null } = view.players[board.seat] ?? {};
  return html`
    ${confetti()}
    ${view.mode === "table" ? medal(place) : ""}
    <strong class="call">${t("call")}</strong>
    <p>${duration(time ?? 0)}</p>`;
}
