/** The end of a round, or of the match, between two sides. The crowns and the rubies say who won. */

import { html, type TemplateResult } from "lit-html";
import type { MatchView, SideView } from "../../engine/view";
import { fitPicture } from "../../play/screens/fit";
import { sidesNews } from "../../text/sides";
import { duration } from "../../text/text";
import { figure } from "../../widgets/animals";
import { avatar, standing } from "../../widgets/avatar";
import { cardColours } from "../../widgets/card-colours";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { gridNamed } from "../../widgets/grid";
import { hourglass } from "../../widgets/hourglass";
import { icon } from "../../widgets/icons";
import { savanna } from "../../widgets/savanna";
import { rubies } from "./supply";

/** Draws the result of a round or a match between two sides, with a column for each side. */
export function sidesResult(view: MatchView, tools: TemplateResult | "", actions: TemplateResult) {
  return html`<div class="play scene show showdown ${view.phase === "over" ? "final" : ""}">
    ${savanna()}
    <header><h1>${sidesNews(view)}</h1><div class="tools">${tools}</div></header>
    <div class="sides">${view.sides.map((side) => sideColumn(view, side))}</div>
    ${actions}
  </div>`;
}

/**
 * Draws one side's animals, its rubies and, unless the match is over, its boards. A side with no
 * seats is the hyena, whom a team plays against.
 */
function sideColumn(view: MatchView, side: SideView) {
  const { players, phase } = view;
  const { seats, has_won } = side;
  const score = (seat: number) =>
    html`<b class="unseen" aria-hidden="true" data-player=${seat + 1} data-score=${side.taken}>${side.taken}</b>`;
  const animals = seats.length
    ? seats.map((seat) => standing(players, seat))
    : [figure("hyena", has_won ? "cheer" : "droop")];
  const crown = has_won ? icon("crown") : "";
  return html`<section class="column ${has_won ? "victor" : ""}" ${css({ "--heads": seats.length || 1 })}>
    ${has_won && seats.length && phase === "over" ? confetti() : ""}
    <div class="troupe shelf"><div>${animals.map((animal) => html`<div class="centred-stack">${crown}${animal}</div>`)}</div></div>
    ${rubies(view, side)}${seats.map(score)}
    ${phase === "over" ? "" : html`<div class="proof centred-row">${seats.length ? seats.map((seat) => finalBoard(view, seat)) : hyenaClock(view, side)}</div>`}
  </section>`;
}

/** Draws a player's board as the round ended, with its caption. */
function finalBoard(view: MatchView, seat: number) {
  const fit = view.boards[seat];
  if (!fit) return "";
  return html`<figure class="edged" ${css(cardColours(gridNamed(fit.grid).entry.colours))}>
    ${fitPicture(fit)}${caption(view, seat)}
  </figure>`;
}

/**
 * Draws a solve's time. If only bots were too slow, marks whose board is solved and whose is not.
 */
function caption({ players, slow_bots }: MatchView, seat: number) {
  const time = players[seat]?.time;
  if (time)
    return html`<figcaption class="centred-row">${icon("check")}${duration(time)}</figcaption>`;
  if (!slow_bots.length) return "";
  const mark = icon(slow_bots.includes(seat) ? "hourglass" : "check");
  return html`<figcaption class="whose centred-row">${avatar(players, seat)}${mark}</figcaption>`;
}

/**
 * Draws why the hyena won or lost the round: an hourglass that ran out, or one with sand left. In
 * an untimed round that the team gave up, draws a flag.
 */
function hyenaClock({ limit }: MatchView, { has_won }: SideView) {
  if (limit === null) return has_won ? icon("flag") : "";
  return hourglass({ elapsed: has_won ? 1 : 0.6, limit: 1, running: false });
}
