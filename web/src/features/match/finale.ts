/** The end of a match: a podium, the gems counted up, and an award for everybody. */

import { html } from "lit-html";
import type { MatchView, RunningScoreView } from "../../engine/view";
import type { Exits } from "../../play/screens/exits";
import { fitPicture } from "../../play/screens/fit";
import { hostsTurn, isGuest } from "../../play/screens/onward";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { badgeText, duration, t } from "../../text/text";
import { standing, tint } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { piles } from "../../widgets/gems";
import { icon, namedIcon } from "../../widgets/icons";
import { runningScore } from "../../widgets/running-score";
import { savanna } from "../../widgets/savanna";
import { medal, who } from "../../widgets/scores";
import { sidesResult } from "./showdown";
import { byPlace } from "./standings";

type Ranked = ReturnType<typeof byPlace>;

/**
 * Draws the end of a match: the podium, the ranking, the players' running score, and the
 * buttons for a rematch and for home.
 */
export function finale(
  { isPassing }: Game,
  view: MatchView,
  exits: Exits,
  score?: RunningScoreView,
) {
  const ranked = byPlace(view);
  const again = button(
    "again",
    view.is_rematch_harder ? html`${t("rematch.harder")}${icon("harder")}` : t("rematch"),
    exits.again,
    "primary",
  );
  const actions = html`<div class="actions" ?inert=${isPassing}>
    ${score ? runningScore(score) : ""}
    ${isGuest({ view }) ? hostsTurn(t("guest.rematch")) : again}${button("home", t("home"), exits.home)}
  </div>`;
  if (view.sides.length) return sidesResult(view, "", actions);
  return html`<div class="page scene show finale">
    ${savanna()}
    <header><h1>${winnerTitle(view, ranked)}</h1>${tieNote(view, ranked)}</header>
    ${podium(view, ranked)}
    <ol class="ranking">${ranked.map((player) => rankingRow(view, player))}</ol>
    ${actions}
  </div>`;
}

/** Returns the heading that names the winner, or the one for several winners or a lone player. */
function winnerTitle({ players }: MatchView, [first, second]: Ranked) {
  if (!first || !second) return t("well-done");
  if (second.place === 1) return t("winners");
  // The sentence is split around the name, so that a browser's translator leaves the name alone.
  const [before, after] = t("winner", { name: "\n" }).split("\n");
  return html`${before}<bdi translate="no">${nameOf(players, first.seat)}</bdi>${after}`;
}

/**
 * Draws a line that says how a tie-break ended, or that a place is shared. Draws nothing if neither
 * applies.
 */
function tieNote(view: MatchView, ranked: Ranked) {
  const isShared = new Set(ranked.map(({ place }) => place)).size < ranked.length;
  if (!view.tie_break) return isShared ? html`<p>${t("tie.place")}</p>` : "";
  return html`<p>${view.beat === null ? t("tie.shared") : t("tie.won", { time: duration(view.beat) })}</p>`;
}

/**
 * Draws the players on a podium, with the second to the winner's left and the rest to the right.
 */
function podium({ players }: MatchView, ranked: Ranked) {
  const order = [...ranked.slice(1, 2), ...ranked.slice(0, 1), ...ranked.slice(2)];
  return html`<div class="podium shelf" aria-hidden="true">
    ${confetti()}
    ${order.map(
      ({
        seat,
        place,
      }) => html`<div class="centred-stack ${tint(players, seat)}" ${css({ "--place": place ?? 1 })}>
        ${place === 1 ? icon("crown") : ""}${standing(players, seat)}<span class="step centred">${medal(place)}</span>
      </div>`,
    )}
  </div>`;
}

/**
 * Draws a player's gems, award and score, and the solution of their last puzzle if the view has
 * one.
 */
function rankingRow(
  { players, awards, boards }: MatchView,
  { seat, place, gems, score }: Ranked[number],
) {
  const award = awards[seat];
  const board = boards[seat];
  const topScore = Math.max(1, ...players.map((each) => each.score));
  return html`<li class="edged ${tint(players, seat)}" ${css({ "--score": score, "--share": score / topScore })}>
    <span class="unseen">${t("place", { place: place ?? 1 })}</span>
    ${who(players, seat)}
    <span class="piles">${piles(gems)}</span>
    ${award && html`<span class="award row">${namedIcon(award.icon)}${badgeText(award)}</span>`}
    <b class="count-up" data-player=${seat + 1} data-score=${score}>
      <span class="unseen">${t("count.points", { count: score })}</span>
    </b>
    ${board ? html`<figure class="unsolved centred-stack">${fitPicture(board)}<figcaption>${t("fit.this")}</figcaption></figure>` : ""}
  </li>`;
}
