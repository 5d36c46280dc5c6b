/** A round's end: every board, the gems on their way, and how it fits for those who ran out of time. */

import { html } from "lit-html";
import type { FitView, MatchView, PrizeView } from "../../engine/view";
import type { Exits } from "../../play/screens/exits";
import { fitPicture } from "../../play/screens/fit";
import { inviteButton, onward } from "../../play/screens/onward";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { duration, t } from "../../text/text";
import { avatar, standing, tint } from "../../widgets/avatar";
import { roundButton } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { css } from "../../widgets/css";
import { bag, gem } from "../../widgets/gems";
import { gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { medal, who } from "../../widgets/scores";
import { soundButton } from "../../widgets/switches";
import { sidesResult } from "./showdown";
import { byPlace } from "./standings";
import { roundAndTrack } from "./supply";

/**
 * Draws a round's results in order of place, with the bag and the button that goes on. A match
 * between two sides gets its own screen.
 */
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
  if (view.sides.length) return sidesResult(view, tools, actions);
  return html`<div class="play scene show round-end">
    ${savanna()}
    <header>
      <div class="supply">${roundAndTrack(view)}</div>
      ${bagButton(game, view)}
      <div class="tools">${tools}</div>
    </header>
    <ol class="ends count-${players.length}">
      ${byPlace(view).map(({ seat }) => playerResult(view, seat, view.boards[seat] as FitView))}
    </ol>
    ${actions}
  </div>`;
}

/**
 * Draws the bag of gems as a button that draws one, with the animal of the player whose draw it is.
 * `data-repeats` lets quick taps through, which are otherwise ignored as double taps.
 */
function bagButton(game: Game, view: MatchView) {
  const nextDraw = view.prizes.find(({ undrawn }) => undrawn);
  const mayDraw = view.actions.includes("draw");
  const label = nextDraw
    ? t("bag.draw", { name: nameOf(view.players, nextDraw.seat) })
    : t("bag", { count: view.bag });
  return html`<button type="button" class="lucky-bag" data-repeats aria-disabled=${!mayDraw} ${press(() => game.act("draw"))}>
    <span class="unseen">${label}</span>
    <span aria-hidden="true">${bag(view.bag)}</span>
    ${nextDraw ? html`<span class="reacher">${avatar(view.players, nextDraw.seat)}${mayDraw ? icon("hand") : ""}</span>` : ""}
  </button>`;
}

/**
 * Draws one player's card: their time, their board or its solution, their prizes and their score.
 * Gems that are still in the bag are left out of the score shown.
 */
function playerResult(view: MatchView, seat: number, board: FitView) {
  const { place = null, time = null, score = 0 } = view.players[seat] ?? {};
  const prizes = view.prizes.filter((prize) => prize.seat === seat);
  const undrawnPoints = prizes.reduce(
    (sum, { undrawn, points }) => sum + (undrawn ? points : 0),
    0,
  );
  const unsolvedKey = view.device?.lanes[seat]?.is_away ? "lane.away" : "unfinished";
  const outcome = time === null ? t(board.close ? "fit.close" : unsolvedKey) : duration(time);
  return html`<li class="end ${tint(view.players, seat)} ${board.solved ? "" : "missed"}">
    <div class="behind">${standing(view.players, seat)}</div>
    <div class="end-card edged" ${css(cardColours(gridNamed(board.grid).entry.colours))}>
      <header class="row">${who(view.players, seat)}</header>
      <p class="how row">${place ? medal(place) : ""}${outcome}</p>
      ${fitPicture(board)}
      <footer class="spread-row">
        ${board.solved ? html`<span class="prizes shelf">${prizes.map(prize)}</span>` : html`<small>${t("fit.this")}</small>`}
        <b data-player=${seat + 1} data-score=${score}>${score - undrawnPoints}</b>
      </footer>
    </div>
  </li>`;
}

/**
 * Draws a gem that was won with its points, or an empty place for a gem not yet drawn from the bag.
 */
function prize({ seat, gem: kind, source, points, undrawn }: PrizeView) {
  return undrawn
    ? html`<span class="prize shelf undrawn"></span>`
    : html`<span class="prize shelf" data-from=${source} data-to=${seat}>${gem(kind)}<small>+${points}</small></span>`;
}
