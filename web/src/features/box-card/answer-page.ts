/** The page for a card that can be solved. It gives hints first, and the answer only after them. */

import { html, svg } from "lit-html";
import { buildingGuide } from "../../blocks/guide";
import { hintPainter } from "../../blocks/hint-pictures";
import { flawed } from "../../board/hint-marks";
import { flatPainter } from "../../board/hint-pictures";
import type { CardAnswer, Cell, HintView, Picture } from "../../engine/view";
import { wrongWay } from "../../play/screens/hint";
import { cellsText, hintText, tileText, wordsAbout } from "../../text/describe";
import { t, wordsOn } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { type Grid, hasLayers } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { note } from "../../widgets/note";
import { outline, tileShape } from "../../widgets/shapes";
import type { Subpage } from "../../widgets/subpage";
import { flatPicture, picturePage, speech, tileInRow } from "./parts";

export interface AnswerPage extends Subpage {
  grid: Grid;
  answer: CardAnswer;
  /**
   * How much is given away. Step 0 gives nothing away, and each hint is one more step. Then comes
   * the answer, which takes one step for flat tiles, and one step for each block.
   */
  step: number;
  goTo(step: number): void;
  /** How far the view of a building is turned clockwise. */
  quarters: number;
  turn(): void;
  play(): void;
  /** Opens the other sets for this outline. Null if the card was picked from among them. */
  showSets: (() => void) | null;
}

/** Draws the card with as much of its solution as the owner has asked for. */
export function answerPage(page: AnswerPage) {
  const { grid, answer, step } = page;
  if (step === 0) return unspoiledPage(page);
  const hint = answer.hints[step - 1];
  if (hint) return hintPage(page, hint);
  return hasLayers(grid.name) ? buildingPage(page) : flatAnswerPage(page);
}

/** Draws the empty outline and its tiles, and offers a hint. */
function unspoiledPage(page: AnswerPage) {
  const { grid, answer, goTo, showSets } = page;
  const words = wordsOn(grid.name, showSets ? "stuck.solvable" : "stuck.try");
  return picturePage(
    page,
    t(showSets ? "stuck.title" : "stuck.title.set"),
    boardPicture(page, [], []),
    html`${tileRow(answer.tiles, null)}
      ${speech("cheer", words)}
      <div class="actions">${button("hint", t("hint"), () => goTo(1), "primary")}</div>
      ${otherWays(page)}`,
    words,
  );
}

/** Draws a hint, and offers the next hint if there is one, and the answer. */
function hintPage(page: AnswerPage, hint: HintView) {
  const { grid, answer, step, goTo } = page;
  const { advice, reason } = hint;
  const laid = advice === "place" ? answer.steps.slice(0, 1) : [];
  const marked = advice === "place" ? [] : (reason?.cells ?? []);
  const subject = advice === "why" ? (reason?.tile ?? null) : hint.tile;
  const name = answer.tiles[subject ?? -1]?.name;
  const words = hintText(hint, grid.name);
  const about = name ? t("stuck.subject", { name }) : "";
  const showAnswer = () => goTo(answer.hints.length + 1);
  const isLast = step === answer.hints.length;
  const onward = isLast
    ? button("eye", t("stuck.answer"), showAnswer, "primary")
    : button("hint", t("stuck.another"), () => goTo(step + 1), "primary");
  return picturePage(
    page,
    t("hint"),
    boardPicture(page, laid, marked),
    html`${tileRow(answer.tiles, subject)}
      ${speech("think", words, wrongWays(grid, hint))}
      <div class="actions">${onward}</div>
      <div class="actions">
        ${playButton(page)}${isLast ? "" : button("eye", t("stuck.answer"), showAnswer)}
      </div>`,
    `${words} ${about} ${describeBoard(answer.outline, laid, marked)}`,
  );
}

/** Returns a crossed-out picture of each wrong way to lay a tile that a hint talks about. */
function wrongWays(grid: Grid, { advice, reason }: HintView) {
  if (advice !== "why" || !reason) return [];
  const painter = hasLayers(grid.name) ? hintPainter : flatPainter(grid);
  return reason.wrong.flatMap((way) => wrongWay(painter, way, reason.free));
}

function flatAnswerPage(page: AnswerPage) {
  const { answer } = page;
  return picturePage(
    page,
    t("stuck.answer"),
    boardPicture(page, answer.steps, []),
    html`<div class="actions">${doneButton(page)}</div>${otherWays(page)}`,
    describeBoard(answer.outline, answer.steps, []),
  );
}

/** Draws one step of building the answer, with buttons that go forwards and back. */
function buildingPage(page: AnswerPage) {
  const { answer, step, goTo } = page;
  const { steps, hints, can_be_lowered } = answer;
  const laid = steps.slice(0, step - hints.length);
  const isBuilt = laid.length === steps.length;
  // Quick taps count, except that a tap too many must not press Done.
  const takesQuickTaps = laid.length < steps.length - 1;
  const forward = isBuilt
    ? doneButton(page)
    : button("right", t("stuck.next-block"), () => goTo(step + 1), "primary");
  return picturePage(
    page,
    t("stuck.block", { number: laid.length, of: steps.length }),
    boardPicture(page, laid, []),
    html`${tileRow(steps, laid.length - 1)}
      ${can_be_lowered ? "" : note("layers", t("stuck.hooked"))}
      <div class="building-steps actions" ?data-repeats=${takesQuickTaps}>
        ${roundButton("left", t("stuck.step-back"), () => goTo(step - 1))}${forward}
      </div>
      ${otherWays(page)}`,
    describeBoard(answer.outline, laid.slice(-1), []),
  );
}

/** Draws the outline with the tiles that are `laid`, and a question mark on each `marked` cell. */
function boardPicture(page: AnswerPage, laid: Picture[], marked: Cell[]) {
  const { grid, answer, quarters, turn } = page;
  const description = describeBoard(answer.outline, laid, marked);
  if (!hasLayers(grid.name)) {
    const tiles = laid.map(({ cells, colour }) => svg`<g>${tileShape(grid, cells, colour)}</g>`);
    const drawing = [outline(grid, answer.outline), tiles, flawed(grid, marked, "")];
    return flatPicture(grid, answer.outline, drawing, description);
  }
  const { building, plans } = buildingGuide({ outline: answer.outline, laid, marked }, quarters);
  return html`<div class="main-view" role="img" aria-label=${description}>${building}</div>
    <div class="layer-views">${plans}</div>
    <span class="turn-view" data-repeats>${roundButton("look", t("look"), turn)}</span>`;
}

/** Returns where each laid tile lies, or else the marked cells, or else the outline, in words. */
function describeBoard(whole: Cell[], laid: Picture[], marked: Cell[]): string {
  if (laid.length) return laid.map(({ name, cells }) => tileText(name, cells, whole)).join(". ");
  if (marked.length) return t("stuck.marked", { cells: cellsText(marked) });
  const floor = whole.filter(([, , layer]) => !layer).map(([row, column]): Cell => [row, column]);
  return wordsAbout(whole, "say.outline", { cells: cellsText(floor) });
}

/** Draws tiles side by side. The tile at the index `subject` stands out. */
function tileRow(tiles: Picture[], subject: number | null) {
  const tile = ({ name }: Picture, index: number) =>
    index === subject ? tileInRow(name, "in-question", icon("hand")) : tileInRow(name);
  return html`<div class="tile-row centred-row">${tiles.map(tile)}</div>`;
}

function doneButton({ back }: AnswerPage) {
  return button("check", t("stuck.done"), back, "primary");
}

function playButton({ play }: AnswerPage) {
  return button("play", t("stuck.play"), play);
}

/** Draws the buttons that play the card on the screen, and that list other sets for its outline. */
function otherWays(page: AnswerPage) {
  const { showSets } = page;
  return html`<div class="actions">
    ${playButton(page)}${showSets ? button("puzzle", t("sets.title"), showSets) : ""}
  </div>`;
}
