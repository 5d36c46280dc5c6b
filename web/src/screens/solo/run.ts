/** A solo run in progress. */

import { html } from "lit-html";
import type { SoloView } from "../../engine/view";
import type { Game } from "../../play/session";
import { badgeText, t } from "../../text/text";
import { avatar, standing } from "../../widgets/avatar";
import { button, nextButton, roundButton } from "../../widgets/buttons";
import { icon, namedIcon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { pauseOrHome, timer, toBeat } from "../game/bar";
import type { Exits } from "../game/exits";
import { stage } from "../game/stage";
import { pausePanel, rollPanel } from "../game/waiting";

export function runScreen(game: Game, view: SoloView, exits: Exits) {
  const tool = (action: "hint" | "skip") =>
    view.actions.includes(action) ? roundButton(action, t(action), () => game.act(action)) : "";
  return html`<div class="play solo">
    <header class="bar">
      <div class="lead">${progress(view)}${message(view)}</div>
      ${timer(game)}
      <div class="tools">
        ${tool("hint")}${tool("skip")}
        ${pauseOrHome(game, exits.home)}
      </div>
    </header>
    ${stage(game, exits, () => (view.paused ? pausePanel(game, exits) : opening(game, view, exits)))}
  </div>`;
}

function opening(game: Game, view: SoloView, { lesson, lastResult }: Exits) {
  const heading = html`<h2>${badgeText(view.title)}</h2><div class="badges">${toBeat(view)}</div>`;
  const animal = standing(view.players, 0);
  if (view.rolls) return rollPanel(game, "", animal, heading);
  const go = nextButton("play", t("go"), () => game.act("next"));
  const offer = lastResult
    ? button("qr", t("hand-in.last"), lastResult, "offer")
    : lesson
      ? button("hand", t("lesson"), lesson, "offer")
      : "";
  return panel(
    html`<div class="cast">${animal}<div class="board-back">${namedIcon(view.title.icon)}</div></div>${heading}<div class="actions">${offer}${go}</div>`,
    "turn",
  );
}

function progress(view: SoloView) {
  const solved = view.players[0]?.score ?? 0;
  if (view.goal === 1) {
    return html`<h1 class="progress" data-player="1" data-score=${solved}>
      ${avatar(view.players, 0)}<small>${badgeText(view.title)}</small>
    </h1>`;
  }
  return html`<h1 class="progress" aria-label=${t("solo.solved", { count: solved })}>
    ${avatar(view.players, 0)}
    <b data-player="1" data-score=${solved}>${solved}</b>
    ${view.goal === null ? "" : html`<small>/ ${view.goal}</small>`}
  </h1>`;
}

/** It has room of its own, so that it neither covers nor moves the board. */
function message(view: SoloView) {
  const { hint, seats } = view;
  const advice = hint && html`<p class="advice">${icon("hint")}${t(`hint.${hint.advice}`)}</p>`;
  // Where a skip is not made up for, the count of solved puzzles does not say how far one is.
  const place = view.hands_in
    ? html`<p class="advice">${t("saved.puzzle", { number: view.stage })}</p>`
    : toBeat(view);
  return html`<div class="message">${advice ?? (seats.length ? place : "")}</div>`;
}
