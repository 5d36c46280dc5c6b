/** A match in progress. One person at a time has a bar on top, and the stage below it. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import type { Game } from "../../play/session";
import { supply } from "../../widgets/gems";
import { scoreChip } from "../../widgets/scores";
import { pauseOrHome, timer, toBeat } from "../game/bar";
import type { Exits } from "../game/exits";
import { stage } from "../game/stage";
import { pausePanel } from "../game/waiting";
import { interlude } from "./interludes";
import { roundEnd } from "./round-end";
import { tableScreen } from "./table";

export function matchScreen(game: Game, view: MatchView, exits: Exits) {
  const { players, turn, phase } = view;
  const people = players.filter(({ bot }) => !bot).length;
  if (view.mode === "table" && people !== 1 && players.length > 1)
    return tableScreen(game, view, exits);
  if (phase === "results") return roundEnd(game, view, exits.home);
  return html`<div class="play ${view.mode}">
    <header class="bar">
      ${view.beat !== null && view.seats.length ? html`<h1 class="supply">${toBeat(view)}</h1>` : supply(view)}
      ${timer(game)}
      <div class="chips count-${players.length}">
        ${players.map((_, seat) => scoreChip(players, seat, turn.includes(seat)))}
      </div>
      <div class="tools">${pauseOrHome(game, exits.home)}</div>
    </header>
    ${stage(game, exits, () => (view.paused ? pausePanel(game, exits) : interlude(game, view, turn[0] ?? 0)))}
  </div>`;
}
