/** The screen of a race: the seats round a tablet that lies flat, and the clock between them. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { landedDie, pauseOrHome, timer } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { twistExample } from "../../play/screens/fit";
import { questions } from "../../play/screens/questions";
import { seat } from "../../play/screens/seat";
import { hurry } from "../../play/screens/stage";
import { pausePanel } from "../../play/screens/waiting";
import { seating } from "../../play/seating";
import type { Game } from "../../play/session";
import { standing, tint } from "../../widgets/avatar";
import { digits } from "../../widgets/hourglass";
import { scoreChip } from "../../widgets/scores";
import { soundAndScreen } from "../../widgets/switches";
import { ticking } from "../../widgets/ticking";
import { progressAndChase } from "./chase";
import { helpButtons } from "./help";
import { interlude } from "./interludes";
import { roundEnd } from "./round-end";

/**
 * Draws a race on one device: a row of players on each side, and the clock and tools between them.
 */
export function tableScreen(game: Game, view: MatchView, exits: Exits) {
  const { near, far } = seating(view.players);
  const side = (seats: number[], isFar: boolean) =>
    html`<div class="side">${seats.map((index) => playerArea(game, view, index, isFar))}${hurry(game)}</div>`;
  const { ask, open: openQuestion } = questions(game, view, exits);
  if (view.phase === "results" && !openQuestion) return roundEnd(game, view, ask("home"));
  const waitingPanel = () => {
    if (view.paused) return pausePanel(game, { ...exits, home: ask("home") }, ask("give-up"));
    return view.seats.length ? null : interlude(game, view, exits, null);
  };
  const overlay = openQuestion ?? waitingPanel();
  return html`<div class="play race">
    ${side(far, true)}
    <div class="middle">
      ${progressAndChase(game, view)}
      ${hasOwnClocks(view) ? html`<div class="timer centred-row">${landedDie(view)}</div>` : timer(game, true)}
      <div class="tools">${view.actions.includes("pause") ? "" : soundAndScreen(null)}${pauseOrHome(game, ask("home"))}</div>
    </div>
    ${side(near, false)}
    ${overlay ? html`<div class="overlay">${overlay}</div>` : ""}
  </div>`;
}

/** Returns whether the people at the table have different time limits, and so need a clock each. */
function hasOwnClocks({ seats, players }: MatchView): boolean {
  const limits = seats.filter(({ seat }) => !players[seat]?.bot).map(({ limit }) => limit);
  return new Set(limits).size > 1;
}

/**
 * Draws one player's score and board, or the back of a card between puzzles. A person on the far
 * side is drawn upside down, and a bot is drawn small if any people play.
 */
function playerArea(game: Game, view: MatchView, index: number, far: boolean) {
  const isBot = Boolean(view.players[index]?.bot);
  const turned = far && !isBot;
  const isSmall = isBot && view.players.some(({ bot }) => !bot);
  const board = view.seats.find((each) => each.seat === index);
  const ownClock = board?.status === "solving" && !isBot && hasOwnClocks(view);
  return html`<section class="place ${tint(view.players, index)} ${turned ? "turned" : ""} ${isSmall ? "miniature" : ""}"><div>
    <header class="row">
      ${scoreChip(view.players, index)}
      ${ownClock && board.limit !== null ? ticking(() => digits({ ...game.time, limit: board.limit })) : ""}
    </header>
    ${board ? seat(game, board, turned) : html`<div class="card-back centred-row">${view.twist?.is_new && !isBot && !view.paused ? twistExample(view.twist) : standing(view.players, index)}</div>`}
    ${helpButtons(game, view, index)}
  </div></section>`;
}
