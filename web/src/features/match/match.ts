/** A match in progress. One person at a time has a bar on top, and the stage below it. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { pauseOrHome, timer, toBeat } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { isGuest } from "../../play/screens/onward";
import { questions } from "../../play/screens/questions";
import { isUnderWay, stage } from "../../play/screens/stage";
import { pausePanel } from "../../play/screens/waiting";
import type { Game } from "../../play/session";
import { scoreChip } from "../../widgets/scores";
import { soundButton } from "../../widgets/switches";
import { helpButtons } from "./help";
import { interlude } from "./interludes";
import { roundEnd } from "./round-end";
import { supply } from "./supply";
import { tableScreen } from "./table";

export function matchScreen(game: Game, view: MatchView, exits: Exits) {
  const { players, turn, phase } = view;
  const people = players.filter(({ bot }) => !bot).length;
  if (view.round_a_table && people !== 1 && players.length > 1)
    return tableScreen(game, view, exits);
  // On several devices, leaving or giving up is not this one's affair alone.
  const { ask, open } = questions(game, view, exits);
  const own = view.device ? { ...exits, home: ask("home") } : exits;
  const firstUp = turn[0] ?? (view.device || view.second_chance ? null : 0);
  const waiting = () =>
    open ??
    (view.paused
      ? pausePanel(game, own, view.device ? ask("give-up") : undefined)
      : interlude(game, view, exits, firstUp));
  if (phase === "results" && !open) return roundEnd(game, view, own.home, exits.invite);
  // The bulbs lie on the helper's own finished board, or in the bar when somebody else's is shown.
  const helper = view.helpers.find(({ seat }) => turn.includes(seat));
  return html`<div class="play ${view.mode}">
    <header class="bar">
      ${view.tie_break && view.beat !== null && view.seats.length ? html`<h1 class="supply">${toBeat(view)}</h1>` : supply(view)}
      ${timer(game)}
      <div class="chips count-${players.length}">
        ${players.map((_, seat) => scoreChip(players, seat, turn.includes(seat)))}
        ${helper ? "" : helpButtons(game, view)}
      </div>
      <div class="tools">${isGuest(game) && isUnderWay(view) ? soundButton() : pauseOrHome(game, own.home)}</div>
    </header>
    ${stage(game, exits, waiting)}${helper ? helpButtons(game, view, helper.seat) : ""}
  </div>`;
}
