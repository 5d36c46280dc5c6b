/**
 * The panels that a match shows before a turn. An animal says whose turn it is to those who cannot
 * read.
 */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { toBeat } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { onward } from "../../play/screens/onward";
import { newTwist, twistCaption } from "../../play/screens/twist";
import { lessonOffer, rollPanel } from "../../play/screens/waiting";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { standing, tint } from "../../widgets/avatar";
import { hourglass } from "../../widgets/hourglass";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";

/**
 * Draws the panel before a turn: the roll, the hand-over to the next player, or a second chance.
 * `seat` is the player who takes the device next, or null if everybody plays at once.
 */
export function interlude(game: Game, view: MatchView, exits: Exits, seat: number | null) {
  const { players, phase } = view;
  const go = onward(game, t("go"));
  const animal =
    seat === null ? "" : standing(players, seat, view.second_chance ? "think" : "cheer");
  const name =
    seat === null
      ? ""
      : html`<p class="up-next ${tint(players, seat)}"><bdi class="name" translate="no">${nameOf(players, seat)}</bdi></p>`;
  if (phase === "ready") {
    const heading = view.tie_break
      ? html`<h2>${t("tie-break")}</h2><p>${t("tie-break.rule")}</p>`
      : "";
    return rollPanel(game, exits, heading, animal, name);
  }
  if (!view.second_chance) {
    const beat = view.beat === null ? "" : html`<div class="badges">${toBeat(view)}</div>`;
    const offer = view.round === 1 ? lessonOffer(view, exits, view.turn) : "";
    return panel(
      html`<h2>${t("handover")}</h2>${newTwist(view)}
        <div class="cast shelf">${animal}<div class="board-back centred">${icon("question")}</div>${beat}</div>
        ${name}${view.can_rescue ? rescueNote() : ""}${twistCaption(view)}<div class="actions">${offer}${go}</div>`,
      "turn",
    );
  }
  const isTimed = view.limit !== null;
  const rule = isTimed ? "second-chance.rule" : "second-chance.untimed";
  const glass = html`<div class="turning">${fullHourglass()}</div>`;
  return panel(
    html`<h2>${t("second-chance")}</h2>
      <p>${t(view.sides.length ? "second-chance.team" : rule)}</p>
      <div class="cast shelf">${animal}${isTimed ? glass : ""}</div>
      ${name}${go}`,
    "turn",
  );
}

/**
 * Draws a note that solving this puzzle wins the team a new hourglass, without saying who needs it.
 */
function rescueNote() {
  return html`<div class="rescue lozenge">
    <span class="row">${icon("puzzle")}${icon("next")}${fullHourglass()}</span>${t("second-chance.to-win")}
  </div>`;
}

function fullHourglass() {
  return hourglass({ elapsed: 0, limit: 1, running: false });
}
