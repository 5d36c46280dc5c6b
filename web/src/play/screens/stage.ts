/** Draws the area below the bar: one person's board, or the scene that is shown while waiting. */

import { html, type TemplateResult } from "lit-html";
import type { FitView, View } from "../../engine/view";
import { t } from "../../text/text";
import { avatar, standing } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { css } from "../../widgets/css";
import { gridNamed, hasLayers } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { soundAndScreen } from "../../widgets/switches";
import type { Game } from "../session";
import { sandChange } from "./bar";
import type { Exits } from "./exits";
import { fitPicture } from "./fit";
import { inviteButton } from "./onward";
import { seat } from "./seat";

/**
 * Draws the main area of a game: a skipped puzzle's solution, or the player's board beside their
 * rivals' progress. If no board is on show, it draws `waiting()` on the savanna, or on the land
 * that a puzzle of the journey has behind it.
 */
export function stage(game: Game, exits: Exits, waiting: () => TemplateResult) {
  const { view } = game;
  const board = view.seats.find(({ seat }) => !view.players[seat]?.bot) ?? view.seats[0];
  if (view.kind === "run" && view.skipped) return skippedPuzzle(game, view.skipped, view.bought);
  if (view.device && (board || isUnderWay(view))) {
    return html`<div class="stage ${board ? "with-lanes" : "only-lanes"}">
      ${board ? seat(game, board) : ""}${exits.lanes}${hurry(game)}
    </div>`;
  }
  if (!board) {
    const isInALand = view.kind === "run" && view.place !== null;
    return html`<div class="stage waiting ${isInALand ? "in-a-land" : "scene"}">
      ${isInALand ? "" : savanna()}${waiting()}${onlookers(view)}${inviteButton(exits.invite)}
      <div class="corner">${soundAndScreen(exits.homeScreen)}</div>
    </div>`;
  }
  const rivals = view.seats
    .filter((other) => other !== board)
    .map(
      (other) =>
        html`<div class="rival miniature">${avatar(view.players, other.seat)}${seat(game, other)}</div>`,
    );
  return html`<div class="stage ${rivals.length ? "with-rivals" : ""}">
    ${seat(game, board)}
    ${rivals.length ? html`<div class="rivals" aria-hidden="true">${rivals}</div>` : ""}
    ${hurry(game)}
  </div>`;
}

/** Draws a skipped puzzle's solution. A building stays on show for longer, and so gets Next. */
function skippedPuzzle(game: Game, solution: FitView, bought: number | null) {
  const { grid } = solution;
  const next = hasLayers(grid) ? button("next", t("next"), () => game.hurry(), "primary") : "";
  return html`<div class="stage skipped" ${css(cardColours(gridNamed(grid).entry.colours))}>
    ${fitPicture(solution, innerHeight > innerWidth)}
    <div class="wrapping-row"><p>${t("fit.this")}${bought ? sandChange(bought) : ""}</p>${next}</div>
    ${hurry(game)}
  </div>`;
}

/** Returns whether a puzzle is on show: being rolled, being solved or just finished. */
export function isUnderWay({ phase, paused }: View): boolean {
  return !paused && ["rolling", "solving", "showing"].includes(phase);
}

/** Draws an invisible layer on which a tap ends the roll or the solution that is on show. */
export function hurry(game: Game) {
  const isShowing = isUnderWay(game.view) && !game.view.running;
  return isShowing ? html`<div class="hurry" ${press(() => game.hurry())}></div>` : "";
}

/** Draws the animals of the players whose turn it is not. Those who have a place cheer. */
function onlookers(view: View) {
  if (view.kind === "run" || view.paused) return "";
  const { players, turn } = view;
  const others = players.map((_, seat) => seat).filter((seat) => seat !== (turn[0] ?? 0));
  return html`<div class="onlookers">${others.map((seat) => standing(players, seat, players[seat]?.place ? "cheer" : "calm"))}</div>`;
}
