/** The puzzles of a finished run. A tap shows one large, to be played again or shared. */

import { html } from "lit-html";
import type { OutcomeView, Parameters, SoloView } from "../../engine/view";
import { fitPicture } from "../../play/screens/fit";
import { duration, t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { dayOutline } from "../../widgets/day-outline";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { press } from "../../widgets/press";
import { sharedLink, shareLink } from "./sharing";

/** Maps a finished run to the puzzle that the player has tapped to enlarge. */
const opened = new WeakMap<SoloView, OutcomeView>();

/**
 * Draws a button for each puzzle of a run, with its picture and how it went. A day's puzzles show
 * only their outlines, because the next player may be looking on.
 */
export function puzzleCards(view: SoloView, refresh: () => void) {
  const isDaily = Boolean(view.title.day);
  const cards = view.review.map((outcome, index) => {
    const { board } = outcome;
    const open = () => {
      opened.set(view, outcome);
      refresh();
    };
    const isWorthRetrying = outcome.result !== "solved" || outcome.slow;
    return html`<li><button type="button" class="edged ${isWorthRetrying ? "to-retry" : ""}" ${press(open)}>
      <span class="unseen">${puzzleName(view, outcome)}</span>
      ${isDaily ? dayOutline(board.grid, board.outline, index, board.solved) : fitPicture(board)}
      ${outcomeLine(outcome)}
    </button></li>`;
  });
  const isLatestFirst = view.sand !== null;
  return html`<ol class="review wrapping-row ${isDaily ? "in-a-row" : ""}" ?reversed=${isLatestFirst}>${isLatestFirst ? cards.reverse() : cards}</ol>`;
}

/** Draws the puzzle that the player has tapped, or returns null if there is none. */
export function openedPuzzle(
  view: SoloView,
  { replay, refresh }: { replay(puzzle: Parameters): void; refresh(): void },
) {
  const outcome = opened.get(view);
  if (!outcome) return null;
  const close = () => {
    opened.delete(view);
    refresh();
  };
  return html`<div class="page">${panel(
    html`
      <h1>${puzzleName(view, outcome)}</h1>
      <div class="large-puzzle">${fitPicture(outcome.board)}${outcomeLine(outcome)}</div>
      <div class="actions">
        ${button("again", t("rematch"), () => replay(outcome.replay), "primary")}
        ${button("share", t("share"), () => shareLink(outcome, outcome.challenge, refresh))}
        ${button("back", t("back"), close)}
      </div>
      ${sharedLink(outcome, refresh)}`,
    "wide",
  )}</div>`;
}

/** Returns a name such as "Puzzle 3". A long practice reviews only its latest puzzles. */
function puzzleName({ stage, review }: SoloView, outcome: OutcomeView): string {
  return t("saved.puzzle", { number: stage - review.length + review.indexOf(outcome) + 1 });
}

/** Draws a puzzle's time with a tick or a cross, and notes such as "skipped" or "hint". */
function outcomeLine({ result, milliseconds, hinted, slow }: OutcomeView) {
  const notes = [
    result === "skipped" && t("review.skipped"),
    result === "unfinished" && t("unfinished"),
    slow && t("review.slow"),
    hinted && t("hint"),
  ].filter(Boolean);
  return html`<span class="how-it-went wrapping-row">
    ${icon(result === "solved" ? "check" : "close")}${duration(milliseconds)}
    ${notes.length ? html`<small>${notes.join(" · ")}</small>` : ""}
  </span>`;
}
