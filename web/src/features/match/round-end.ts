/** A round's end: every board, the gems on their way, and how it fits for those who ran out of time. */

import { html } from "lit-html";
import type { FitView, MatchView, PrizeView } from "../../engine/view";
import type { Exits } from "../../play/screens/exits";
import { inviteButton, onward } from "../../play/screens/onward";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { duration, t } from "../../text/text";
import { avatar, standing, tint } from "../../widgets/avatar";
import { roundButton } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { css } from "../../widgets/css";
import { fitPicture } from "../../widgets/fit";
import { bag, gem } from "../../widgets/gems";
import { gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { medal, who } from "../../widgets/scores";
import { soundButton } from "../../widgets/switches";
import { showdown } from "./showdown";
import { byPlace } from "./standings";
import { roundAndTrack } from "./supply";

const SHIFTS = ["easier", "alike", "harder"] as const;

export function roundEnd(
  game: Game,
  view: MatchView,
  home: () => void,
  invite: Exits["invite"] = null,
) {
  const { players, round, rounds } = view;
  const label = round < (rounds ?? 0) ? t("round.next", { round: round + 1 }) : t("next");
  const tools = html`${soundButton()}${roundButton("home", t("home"), home)}`;
  const actions = html`<div class="actions">${inviteButton(invite)}${onward(game, label)}</div>`;
  if (view.sides.length) return showdown(view, tools, actions);
  return html`<div class="play scene show round-end">
    ${savanna()}
    <header>
      <div class="supply">${roundAndTrack(view)}</div>
      ${luckyBag(game, view)}
      <div class="tools">${tools}</div>
    </header>
    <ol class="ends count-${players.length}">
      ${byPlace(view).map(({ seat }) => end(view, seat, view.boards[seat] as FitView))}
    </ol>
    ${actions}
  </div>`;
}

/** It shows who is to reach in. Quick taps are meant, so it raises no shield. */
function luckyBag(game: Game, view: MatchView) {
  const due = view.prizes.find(({ undrawn }) => undrawn);
  const mayDraw = view.actions.includes("draw");
  const label = due
    ? t("bag.draw", { name: nameOf(view.players, due.seat) })
    : t("bag", { count: view.bag });
  return html`<button type="button" class="lucky-bag" data-repeats aria-disabled=${!mayDraw} ${press(() => game.act("draw"))}>
    <span class="unseen">${label}</span>
    <span aria-hidden="true">${bag(view.bag)}</span>
    ${due ? html`<span class="reacher">${avatar(view.players, due.seat)}${mayDraw ? icon("hand") : ""}</span>` : ""}
  </button>`;
}

function end(view: MatchView, seat: number, board: FitView) {
  const { place = null, time = null, score = 0 } = view.players[seat] ?? {};
  const prizes = view.prizes.filter((prize) => prize.seat === seat);
  const unseen = prizes.reduce((sum, { undrawn, points }) => sum + (undrawn ? points : 0), 0);
  const shift = view.shifts.some(Boolean) && SHIFTS[(view.shifts[seat] ?? 0) + 1];
  const missed = view.device?.lanes[seat]?.is_away ? "lane.away" : "unfinished";
  const how = time === null ? t(board.close ? "fit.close" : missed) : duration(time);
  return html`<li class="end ${tint(view.players, seat)} ${board.solved ? "" : "missed"}">
    <div class="behind">${standing(view.players, seat)}</div>
    <div class="end-card edged" ${css(cardColours(gridNamed(board.grid).entry.colours))}>
      <header class="row">${who(view.players, seat)}</header>
      <p class="how row">${place ? medal(place) : ""}${how}</p>
      ${fitPicture(board)}
      <footer class="row">
        ${board.solved ? html`<span class="prizes shelf">${prizes.map(prize)}</span>` : html`<small>${t("fit.this")}</small>`}
        <b data-player=${seat + 1} data-score=${score}>${score - unseen}</b>
      </footer>
      ${shift ? html`<p class="shift row">${icon(shift)}${t(`balance.${shift}`)}</p>` : ""}
    </div>
  </li>`;
}

function prize({ seat, gem: kind, source, points, undrawn }: PrizeView) {
  return undrawn
    ? html`<span class="prize shelf undrawn"></span>`
    : html`<span class="prize shelf" data-from=${source} data-to=${seat}>${gem(kind)}<small>+${points}</small></span>`;
}
