/** The end of a round, or of the match, between two sides. The crown and the rubies say who won. */

import { html, type TemplateResult } from "lit-html";
import type { MatchView, SideView } from "../../engine/view";
import { sidesNews } from "../../text/sides";
import { duration } from "../../text/text";
import { figure } from "../../widgets/animals";
import { avatar, standing } from "../../widgets/avatar";
import { cardColours } from "../../widgets/card-colours";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { fitPicture } from "../../widgets/fit";
import { gridNamed } from "../../widgets/grid";
import { hourglass } from "../../widgets/hourglass";
import { icon } from "../../widgets/icons";
import { savanna } from "../../widgets/savanna";
import { rubies } from "./supply";

export function showdown(view: MatchView, tools: TemplateResult | "", actions: TemplateResult) {
  return html`<div class="play scene show showdown ${view.phase === "over" ? "final" : ""}">
    ${savanna()}
    <header><h1>${sidesNews(view)}</h1><div class="tools">${tools}</div></header>
    <div class="sides">${view.sides.map((side) => column(view, side))}</div>
    ${actions}
  </div>`;
}

function column(view: MatchView, side: SideView) {
  const { players, phase } = view;
  const { seats, has_won } = side;
  const score = (seat: number) =>
    html`<b class="unseen" aria-hidden="true" data-player=${seat + 1} data-score=${side.taken}>${side.taken}</b>`;
  const cast = seats.length
    ? seats.map((seat) => standing(players, seat))
    : figure("hyena", has_won ? "cheer" : "droop");
  return html`<section class=${has_won ? "victor" : ""} ${css({ "--heads": seats.length || 1 })}>
    ${has_won && seats.length && phase === "over" ? confetti() : ""}
    <div class="troupe"><div>${has_won ? icon("crown") : ""}<div>${cast}</div></div></div>
    ${rubies(view, side)}${seats.map(score)}
    ${phase === "over" ? "" : html`<div class="proof centred-row">${seats.length ? seats.map((seat) => board(view, seat)) : sand(view, side)}</div>`}
  </section>`;
}

function board(view: MatchView, seat: number) {
  const fit = view.boards[seat];
  if (!fit) return "";
  return html`<figure class="edged" ${css(cardColours(gridNamed(fit.grid).entry.colours))}>
    ${fitPicture(fit)}${caption(view, seat)}
  </figure>`;
}

/** Gives a solve's time. If only bots were too slow, it marks whose board is solved and whose not. */
function caption({ players, slow_bots }: MatchView, seat: number) {
  const time = players[seat]?.time;
  if (time) return html`<figcaption>${icon("check")}${duration(time)}</figcaption>`;
  if (!slow_bots.length) return "";
  const mark = icon(slow_bots.includes(seat) ? "hourglass" : "check");
  return html`<figcaption class="whose">${avatar(players, seat)}${mark}</figcaption>`;
}

/** Why the rival has the round or not: the sand ran out, or some was left. */
function sand({ limit }: MatchView, { has_won }: SideView) {
  if (limit === null) return has_won ? icon("flag") : "";
  return hourglass({ elapsed: has_won ? 1 : 0.6, limit: 1, running: false });
}
