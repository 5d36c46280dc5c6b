/** A solo run in progress. */

import { html } from "lit-html";
import type { RungView, SoloView } from "../../engine/view";
import { pauseOrHome, timer, toBeat } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { stage } from "../../play/screens/stage";
import { explanation, newTwist, twistCaption } from "../../play/screens/twist";
import { lessonOffer, pausePanel, rollPanel } from "../../play/screens/waiting";
import type { Game } from "../../play/session";
import { badgeText, t, wordsFor } from "../../text/text";
import { avatar, standing } from "../../widgets/avatar";
import { badge } from "../../widgets/badges";
import { button, nextButton, roundButton } from "../../widgets/buttons";
import { confirmation } from "../../widgets/confirmation";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { icon, namedIcon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";

/** The games that are paused in order to ask that. */
const asksToSkip = new WeakSet<Game>();

export function runScreen(game: Game, view: SoloView, exits: Exits) {
  const skip = () => {
    if (view.cost_of_a_skip) asksToSkip.add(game);
    game.act(view.cost_of_a_skip ? "pause" : "skip");
  };
  const tool = (action: "hint" | "skip", act: () => void) =>
    view.running && view.actions.includes(action)
      ? roundButton(action, t(action), act, action === "hint" ? action : undefined)
      : "";
  const pause = () => (asksToSkip.has(game) ? skipQuestion(game, view) : pausePanel(game, exits));
  return html`<div class="play solo">
    <header class="bar run-bar">
      <div class="lead row">${progress(view)}${message(view)}</div>
      ${timer(game)}
      <div class="tools">
        ${tool("hint", () => game.act("hint"))}${tool("skip", skip)}
        ${pauseOrHome(game, exits.home)}
      </div>
    </header>
    ${stage(game, exits, () => (view.paused ? pause() : opening(game, view, exits)))}
  </div>`;
}

/** The big button is the one that costs nothing. */
function skipQuestion(game: Game, view: SoloView) {
  const answer = (action: "next" | "skip") => () => {
    game.act(action);
    asksToSkip.delete(game);
  };
  return confirmation({
    placement: "game",
    picture: html`<div class="forfeit centred" aria-hidden="true">${view.title.day ? gem("ruby") : icon("flag")}${icon("close")}</div>`,
    question: t("ask.skip"),
    consequences: html`<p>${wordsFor(view.cost_of_a_skip ?? "")}</p>`,
    cancelButton: nextButton("play", t("ask.skip.no"), answer("next")),
    confirm: { icon: "skip", action: answer("skip") },
  });
}

function opening(game: Game, view: SoloView, exits: Exits) {
  const { title, caution } = view;
  const heading = html`<h2>${badgeText(title)}</h2><div class="badges">${toBeat(view)}${caution ? badge(caution) : ""}</div>`;
  const animal = standing(view.players, 0);
  if (view.rolls && !view.stage) return rollPanel(game, exits, "", animal, heading);
  const go = nextButton("play", t("go"), () => game.act("next"));
  const { lastResult } = exits;
  const offer = lastResult
    ? button(
        view.hands_in ? "qr" : "flag",
        t(view.hands_in ? "hand-in.last" : "daily.result"),
        lastResult,
        "offer",
      )
    : view.stage
      ? ""
      : lessonOffer(exits);
  return panel(
    html`${view.example ? explanation(view) : newTwist(view)}<div class="cast">${animal}<div class="board-back centred">${namedIcon(title.icon)}</div></div>${heading}${twistCaption(view)}<div class="actions">${offer}${go}</div>`,
    "turn",
  );
}

function ladder({ level, number, of }: RungView) {
  const rungs = Array.from(
    { length: of },
    (_, at) =>
      html`<i class=${at < number ? "climbed" : ""} ${css({ "--height": (at + 1) / of })}></i>`,
  );
  return html`<p class="rung row" role="img" aria-label=${t("practice.rung", { level: t(`level.${level}`), number, of })}>
    <span>${rungs}</span>${t(`level.${level}`)}
  </p>`;
}

function progress(view: SoloView) {
  const solved = view.players[0]?.score ?? 0;
  if (view.goal === 1) {
    return html`<h1 class="progress row" data-player="1" data-score=${solved}>
      ${avatar(view.players, 0)}<small>${badgeText(view.title)}</small>
    </h1>`;
  }
  return html`<h1 class="progress row" aria-label=${t("solo.solved", { count: solved })}>
    ${avatar(view.players, 0)}
    <b data-player="1" data-score=${solved}>${solved}</b>
    ${view.goal === null ? "" : html`<small>/ ${view.goal}</small>`}
  </h1>`;
}

/** It has room of its own, so that it neither covers nor moves the board. */
function message(view: SoloView) {
  // Where a skip is not made up for, the count of solved puzzles does not say how far one is.
  const place = view.hands_in
    ? html`<p class="advice row edged">${t("saved.puzzle", { number: view.stage })}</p>`
    : view.rung
      ? ladder(view.rung)
      : toBeat(view);
  const { solvability } = view;
  const news = solvability
    ? html`<p class="advice row edged" role="status">${t(`search.${solvability}`)}</p>`
    : "";
  return html`<div class="message row">${view.seats.length ? [place, news] : ""}</div>`;
}
