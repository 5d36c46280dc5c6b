/** The screen of a match in progress. */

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
import { progressAndChase } from "./chase";
import { helpButtons } from "./help";
import { interlude } from "./interludes";
import { roundEnd } from "./round-end";
import { tableScreen } from "./table";

/**
 * Draws a match in progress: the table for a race on one device, a round's end, or else one board
 * under a bar of scores.
 */
export function matchScreen(game: Game, view: MatchView, exits: Exits) {
  const { players, turn, phase } = view;
  const personCount = players.filter(({ bot }) => !bot).length;
  // One person who races only bots does not need the table's layout.
  const needsTable = view.round_a_table && personCount !== 1 && players.length > 1;
  if (needsTable) return tableScreen(game, view, exits);
  // On several devices, leaving or giving up affects the others, so the player must confirm it.
  const { ask, open: openQuestion } = questions(game, view, exits);
  const guardedExits = view.device ? { ...exits, home: ask("home") } : exits;
  const isForEveryone = view.device || view.second_chance;
  const nextSeat = turn[0] ?? (isForEveryone ? null : 0);
  const waitingPanel = () => {
    if (openQuestion) return openQuestion;
    if (!view.paused) return interlude(game, view, exits, nextSeat);
    return pausePanel(game, guardedExits, view.device ? ask("give-up") : undefined);
  };
  if (phase === "results" && !openQuestion)
    return roundEnd(game, view, guardedExits.home, exits.invite);
  // Hint buttons lie on the helper's own finished board, or in the bar if another board is shown.
  const helper = view.helpers.find(({ seat }) => turn.includes(seat));
  return html`<div class="play ${view.mode}">
    <header class="bar">
      ${view.tie_break && view.beat !== null && view.seats.length ? html`<h1 class="supply">${toBeat(view)}</h1>` : progressAndChase(game, view)}
      ${timer(game)}
      <div class="chips count-${players.length}">
        ${players.map((_, seat) => scoreChip(players, seat, turn.includes(seat)))}
        ${helper ? "" : helpButtons(game, view)}
      </div>
      <div class="tools">${isGuest(game) && isUnderWay(view) ? soundButton() : pauseOrHome(game, guardedExits.home)}</div>
    </header>
    ${stage(game, exits, waitingPanel)}${helper ? helpButtons(game, view, helper.seat) : ""}
  </div>`;
}
