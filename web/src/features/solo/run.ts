/** A solo run in progress. */

import { html } from "lit-html";
import type { Action, RungView, SoloView } from "../../engine/view";
import { pauseOrHome, timer, toBeat } from "../../play/screens/bar";
import type { Exits } from "../../play/screens/exits";
import { stage } from "../../play/screens/stage";
import { explanation, newTwist, twistCaption } from "../../play/screens/twist";
import { lessonOffer, pausePanel, rollPanel } from "../../play/screens/waiting";
import type { Game } from "../../play/session";
import { badgeText, t, wordsFor } from "../../text/text";
import { avatar, standing } from "../../widgets/avatar";
import { badge, badgePicture } from "../../widgets/badges";
import { button, nextButton, roundButton } from "../../widgets/buttons";
import { confirmation } from "../../widgets/confirmation";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { icon, namedIcon } from "../../widgets/icons";
import { landscape } from "../../widgets/landscape";
import { panel } from "../../widgets/panel";
import { press } from "../../widgets/press";

/** The games that are paused in order to ask whether the player really wants to skip. */
const gamesConfirmingSkip = new WeakSet<Game>();

/**
 * Draws a solo run: the board under a bar with the progress, the clock, and the Hint, Skip and
 * Pause buttons.
 */
export function runScreen(game: Game, view: SoloView, exits: Exits) {
  const skip = () => {
    if (view.cost_of_a_skip) gamesConfirmingSkip.add(game);
    game.act(view.cost_of_a_skip ? "pause" : "skip");
  };
  const offers = (action: Action) => view.running && view.actions.includes(action);
  const pause = () =>
    gamesConfirmingSkip.has(game) ? skipQuestion(game, view) : pausePanel(game, exits);
  return html`${view.place ? landscape(view.place.land) : ""}<div class="play solo ${view.place ? "outdoors" : ""}">
    <header class="bar run-bar">
      <div class="lead row">${progress(view)}${statusArea(view)}</div>
      ${timer(game)}
      <div class="tools">
        ${offers("hint") ? hintButton(game, view) : ""}${offers("skip") ? roundButton("skip", t("skip"), skip) : ""}
        ${pauseOrHome(game, exits.home)}
      </div>
    </header>
    ${stage(game, exits, () => (view.paused ? pause() : startPanel(game, view, exits)))}
  </div>`;
}

/** Draws the bulb. Until the first hint, a small crossed-out picture shows what that hint costs. */
function hintButton(game: Game, { cost_of_a_hint: cost }: SoloView) {
  const title = cost ? badgeText(cost) : t("hint");
  return html`<button type="button" class="round bulb" data-action="hint" aria-label=${t("hint")} title=${title} ${press(() => game.act("hint"))}>
    ${icon("hint")}${cost ? html`<i class="seal at-stake">${badgePicture(cost)}</i>` : ""}
  </button>`;
}

/** Draws what a hint would cost, before a run's first puzzle. The journey does not repeat it at every stop. */
function hintWarning({ cost_of_a_hint: cost, stage, place }: SoloView) {
  if (!cost || stage || place) return "";
  return html`<span class="hint-warning">${icon("hint")}${badgeText(cost)}</span>`;
}

/**
 * Asks the player to confirm a skip that costs them something. The big button is the one that plays
 * on.
 */
function skipQuestion(game: Game, view: SoloView) {
  const answer = (action: "next" | "skip") => () => {
    game.act(action);
    gamesConfirmingSkip.delete(game);
  };
  return confirmation({
    placement: "game",
    picture: html`<div class="forfeit centred" aria-hidden="true">${view.title.day ? gem("ruby") : icon("flag")}${icon("close")}</div>`,
    question: t("ask.skip"),
    consequences: html`<p>${wordsFor(view.cost_of_a_skip ?? "")}</p>`,
    cancelButton: nextButton("play", t("ask.skip.no"), answer("next")),
    confirm: { icon: "skip", label: t("confirm.skip"), action: answer("skip") },
  });
}

/**
 * Draws the panel before a puzzle, with the run's title, any new twist, and the button that rolls
 * or starts.
 */
function startPanel(game: Game, view: SoloView, exits: Exits) {
  const { title, caution } = view;
  const heading = html`<h2>${badgeText(title)}</h2><div class="badges">${toBeat(view)}${caution ? badge(caution) : hintWarning(view)}</div>`;
  const animal = standing(view.players, 0);
  if (view.rolls && !view.stage) return rollPanel(game, exits, "", animal, heading);
  const go = nextButton("play", t("go"), () => game.act("next"));
  const offer = secondButton(view, exits);
  return panel(
    html`${view.example ? explanation(view) : newTwist(view)}<div class="cast shelf">${animal}<div class="board-back centred">${namedIcon(title.icon)}</div></div>${heading}${twistCaption(view)}<div class="actions">${offer}${go}</div>`,
    "turn",
  );
}

/**
 * Draws the button beside Go: the player's last result if there is one, or else the lesson before
 * the first puzzle.
 */
function secondButton(view: SoloView, exits: Exits) {
  const { lastResult } = exits;
  if (!lastResult) return view.stage ? "" : lessonOffer(view, exits, [0]);
  if (view.hands_in) return button("qr", t("hand-in.last"), lastResult, "offer");
  return button("flag", t("daily.result"), lastResult, "offer");
}

/** Draws the practice level with a bar for each of its rungs, filled up to the player's rung. */
function ladder({ level, number, of }: RungView) {
  const rungs = Array.from(
    { length: of },
    (_, at) =>
      html`<i class=${at < number ? "climbed" : ""} ${css({ "--height": (at + 1) / of })}></i>`,
  );
  return html`<p class="rung row" role="img" aria-label=${t("practice.rung", { level: t(`level.${level}`), number, of })}>
    <span class="shelf">${rungs}</span>${t(`level.${level}`)}
  </p>`;
}

/**
 * Draws the player's animal with the number of puzzles solved, or with the title if the run is a
 * single puzzle.
 */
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

/**
 * Draws the puzzle's number, the practice rung or the time to beat, and any news of the search for
 * a solution. The area keeps its room when empty, so that it never moves the board.
 */
function statusArea(view: SoloView) {
  // In a class game a skipped puzzle is not replaced, so the number solved does not say how far the
  // pupil is.
  const place = view.hands_in
    ? html`<p class="advice lozenge edged">${t("saved.puzzle", { number: view.stage })}</p>`
    : view.rung
      ? ladder(view.rung)
      : toBeat(view);
  const { solvability } = view;
  const news = solvability
    ? html`<p class="advice lozenge edged" role="status">${t(`search.${solvability}`)}</p>`
    : "";
  return html`<div class="message row">${view.seats.length ? [place, news] : ""}</div>`;
}
