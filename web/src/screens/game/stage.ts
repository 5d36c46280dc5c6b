/** The room below the bar: one person's board, or else the panel that the game waits with. */

import { html, type TemplateResult } from "lit-html";
import type { Game } from "../../play/session";
import { avatar } from "../../widgets/avatar";
import { soundAndScreen } from "../../widgets/switches";
import type { Exits } from "./exits";
import { seat } from "./seat";

export function stage(game: Game, exits: Exits, waiting: () => TemplateResult) {
  const { view } = game;
  const board = view.seats.find(({ seat }) => !view.players[seat]?.bot) ?? view.seats[0];
  if (!board) {
    return html`<div class="stage">${waiting()}<div class="corner">${soundAndScreen(exits.homeScreen)}</div></div>`;
  }
  const rivals = view.seats
    .filter((other) => other !== board)
    .map(
      (other) =>
        html`<div class="rival">${avatar(view.players, other.seat)}${seat(game, other)}</div>`,
    );
  return html`<div class="stage ${rivals.length ? "with-rivals" : ""}">
    ${seat(game, board)}
    ${rivals.length ? html`<div class="rivals" aria-hidden="true">${rivals}</div>` : ""}
  </div>`;
}
