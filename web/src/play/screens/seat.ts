import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { html as staticHtml } from "lit-html/static.js";
import type { SeatModel } from "../../board/seat";
import type { SeatView, View } from "../../engine/view";
import { currentPerson, type Person, personWith } from "../../store/people";
import { outlineText } from "../../text/describe";
import { nameOf } from "../../text/names";
import { isLostByAll } from "../../text/sides";
import { duration, t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { standing } from "../../widgets/avatar";
import { cardColours } from "../../widgets/card-colours";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { die } from "../../widgets/die";
import { medal } from "../../widgets/scores";
import { ROLL_MS } from "../pacing";
import type { Game } from "../session";
import { sandChange } from "./bar";
import { adviceFor, hintAt } from "./hint";
import { seatTag } from "./seat-tag";

/** Draws one player's board and tray, wired to the game. `turned` faces it to the far side. */
export function seat(game: Game, board: SeatView, turned = false) {
  const { view } = game;
  const playable = !view.players[board.seat]?.bot;
  // In hot-seat, only the person whose turn it is has a seat.
  const number = playable || isRoundATable(view) ? board.seat + 1 : nothing;
  const model: SeatModel = {
    view: board,
    symbol: view.symbol,
    turned,
    crowded: view.seats.filter(({ seat }) => !view.players[seat]?.bot).length > 1,
    mayUndo: !view.device,
    playable,
    leftHanded: playable && handOwner(view, board.seat).left_handed,
    gesture: null,
    hint: hintAt(view, board.seat).hint,
    advice: adviceFor(view, board),
    verdict: verdict(view, board),
    report: (move, time) => game.report(board.seat, move, time),
  };
  const label = `${nameOf(view.players, board.seat)}. ${outlineText(board)}`;
  const tag = seatTag(board.grid);
  return keyed(
    `${view.stage} ${board.seat}`,
    staticHtml`<${tag} class=${["rolling", "solving", "solved"].includes(board.status) ? board.status : "out"} data-seat=${number} data-reason=${model.hint?.reason?.kind ?? nothing} role="application" aria-label=${label} .model=${model} ${css({ "--roll": `${ROLL_MS}ms`, ...cardColours(board.colours) })}></${tag}>`,
  );
}

/** Returns whether the players sit around one screen that lies flat. */
export function isRoundATable(view: View): boolean {
  return view.kind === "match" && view.round_a_table;
}

/**
 * Returns the person whose left- or right-handedness applies to a seat. A seat that has no stored
 * person uses the device's current person.
 */
export function handOwner(view: View, seat: number): Person {
  return personWith(view.players[seat]?.person) ?? currentPerson();
}

/** Draws what covers a board that is not in play: the die, the "Ubongo!" call or why it ended. */
function verdict(view: View, board: SeatView) {
  const animal = standing(view.players, board.seat);
  if (board.status === "solving") return "";
  if (board.status === "rolling")
    return view.players[board.seat]?.bot || !view.symbol ? "" : die("landing", view.symbol);
  if (isLostByAll(view)) return figure("hyena", "cheer");
  if (board.status !== "solved") return html`${animal}<p>${t(`out.${board.status}`)}</p>`;
  const { place = null, time = null } = view.players[board.seat] ?? {};
  return html`
    ${confetti()}
    <div class="caller shelf">${animal}${place && view.kind === "match" && view.is_race ? medal(place) : ""}</div>
    <strong class="call">${t("call")}</strong>
    <p>${view.kind === "run" && view.bought !== null ? sandChange(view.bought) : duration(time ?? 0)}</p>`;
}
