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
import { type Grid, hasLayers, USUAL_GRID } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { outline, tileShape } from "../../widgets/shapes";
import type { Subpage } from "../../widgets/subpage";
import { changeButton, flatPicture, picturePage, speech, tileInRow } from "./parts";

interface AnswerPage extends Subpage {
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
  /** Whether the tiles were picked from the list of new sets, and not copied from a card. */
  isNewSet: boolean;
  showSets(): void;
  /** Goes back to an empty easel. */
  beginNextCard(): void;
}

const LAYER_NAMES = ["stuck.bottom", "stuck.top"] as const;

/** Draws the card with as much of its solution as the owner has asked for. */
export function answerPage(page: AnswerPage) {
  const { grid, answer, step } = page;
  if (step === 0) return unspoiledPage(page);
  const hint = answer.hints[step - 1];
  if (hint) return hintPage(page, hint);
  return hasLayers(grid.name) ? buildingPage(page) : flatAnswerPage(page);
}

/**
 * Draws the empty outline and its tiles as a card shows them, and offers a hint. A card that was
 * copied wrongly is often solvable too, so the owner is asked to compare.
 */
function unspoiledPage(page: AnswerPage) {
  const { grid, answer, goTo, isNewSet } = page;
  const words = wordsOn(grid.name, isNewSet ? "stuck.try" : "stuck.solvable");
  const floor = floorOf(answer.outline);
  return picturePage(
    page,
    t(isNewSet ? "stuck.title.set" : "stuck.title"),
    flatPicture(floor, outline(USUAL_GRID, floor), describeBoard(answer.outline, [], [])),
    html`${tileRow(answer.tiles, null, "to-compare")}
      ${speech("cheer", words)}
      <div class="actions">${button("hint", t("hint"), () => goTo(1), "primary")}</div>
      <div class="other-ways actions">${playButton(page)}${isNewSet ? moreSetsButton(page) : changeButton(page)}</div>`,
    words,
  );
}

/** Draws a hint. Every hint has the same buttons in the same places, so no tap spoils the answer. */
function hintPage(page: AnswerPage, hint: HintView) {
  const { grid, answer, step, goTo } = page;
  const { advice, reason } = hint;
  const placings = answer.hints.slice(0, step).filter((each) => each.advice === "place");
  const laid = answer.steps.slice(0, placings.length);
  const marked = advice === "place" ? [] : (reason?.cells ?? []);
  const subject = advice === "why" ? (reason?.tile ?? null) : hint.tile;
  const name = answer.tiles[subject ?? -1]?.name;
  const words = hintWords(grid, hint, laid);
  const about = name ? t("stuck.subject", { name }) : "";
  return picturePage(
    page,
    t("hint"),
    boardPicture(page, laid, marked),
    html`${tileRow(answer.tiles, subject)}
      ${speech("think", words, wrongWays(grid, hint))}
      <div class="actions">${anotherHintButton(page)}</div>
      <div class="other-ways actions">
        ${playButton(page)}${button("eye", t("stuck.answer"), () => goTo(answer.hints.length + 1))}
      </div>`,
    `${words} ${about} ${describeBoard(answer.outline, laid.slice(-1), marked)}`,
  );
}

function hintWords(grid: Grid, hint: HintView, laid: Picture[]): string {
  if (laid.length > 1) return wordsOn(grid.name, "stuck.further");
  if (hint.advice === "take") return wordsOn(grid.name, "stuck.covers");
  return hintText(hint, grid.name);
}

/** Draws the button for the next hint. After the last hint it keeps its place, and is dimmed. */
function anotherHintButton({ answer, step, goTo }: AnswerPage) {
  const isLast = step === answer.hints.length;
  return html`<button type="button" class="button primary" aria-disabled=${isLast} ${press(() => isLast || goTo(step + 1))}>
    ${icon("hint")}<span>${t(isLast ? "stuck.no-more" : "stuck.another")}</span>
  </button>`;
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
    html`<div class="actions">${onwardButton(page)}${setsButton(page)}</div>`,
    describeBoard(answer.outline, answer.steps, []),
  );
}

/** Draws one step of building the answer, with buttons that go forwards and back. */
function buildingPage(page: AnswerPage) {
  const { answer, step, goTo } = page;
  const { steps, hints, can_be_lowered } = answer;
  const laid = steps.slice(0, step - hints.length);
  const isBuilt = laid.length === steps.length;
  // Quick taps count, except that a tap too many must not leave the answer.
  const takesQuickTaps = laid.length < steps.length - 1;
  const forward = isBuilt
    ? onwardButton(page)
    : button("right", t("stuck.next-block"), () => goTo(step + 1), "primary");
  return picturePage(
    page,
    t("stuck.block", { number: laid.length, of: steps.length }),
    html`${boardPicture(page, laid, [])}${laid.slice(-1).map(({ name }) => tileInRow(name, "block-to-take"))}`,
    html`${can_be_lowered ? "" : note("layers", t("stuck.hooked"))}
      <div class="building-steps actions" ?data-repeats=${takesQuickTaps}>
        ${roundButton("left", t("stuck.step-back"), () => goTo(step - 1))}${forward}
        ${isBuilt ? setsButton(page) : ""}
      </div>`,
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
    return flatPicture(answer.outline, drawing, description);
  }
  const { building, plans } = buildingGuide({ outline: answer.outline, laid, marked }, quarters);
  const namedPlans = LAYER_NAMES.map(
    (name, layer) => html`<div class="layer-view column">${plans[layer]}<b>${t(name)}</b></div>`,
  );
  return html`<div class="building-views">
      <div class="main-view" role="img" aria-label=${description}>${building}</div>
      ${namedPlans}
    </div>
    <span class="turn-view" data-repeats>${roundButton("look", t("look"), turn)}</span>`;
}

/** Returns where each laid tile lies, or else the marked cells, or else the outline, in words. */
function describeBoard(whole: Cell[], laid: Picture[], marked: Cell[]): string {
  if (laid.length) return laid.map(({ name, cells }) => tileText(name, cells, whole)).join(". ");
  if (marked.length) return t("stuck.marked", { cells: cellsText(marked) });
  return wordsAbout(whole, "say.outline", { cells: cellsText(floorOf(whole)) });
}

/** Returns the cells of an outline as its card shows them, from above. */
function floorOf(whole: Cell[]): Cell[] {
  return whole.filter(([, , layer]) => !layer).map(([row, column]) => [row, column]);
}

/** Draws tiles side by side. The tile at the index `subject` stands out. `look` adds CSS classes. */
function tileRow(tiles: Picture[], subject: number | null, look = "") {
  const tile = ({ name }: Picture, index: number) =>
    tileInRow(name, index === subject ? "in-question" : "");
  return html`<div class="tile-row centred-row ${look}">${tiles.map(tile)}</div>`;
}

function playButton({ play }: AnswerPage) {
  return button("play", t("stuck.play"), play);
}

/** Draws the button that follows an answer. It leads to the next card, or back to the new sets. */
function onwardButton(page: AnswerPage) {
  if (page.isNewSet) return moreSetsButton(page, "primary");
  return button("plus", t("stuck.next-card"), page.beginNextCard, "primary");
}

function moreSetsButton({ back }: AnswerPage, look = "") {
  return button("puzzle", t("stuck.next-set"), back, look);
}

/** Draws the button that lists other sets for a copied card's outline. */
function setsButton({ isNewSet, showSets }: AnswerPage) {
  return isNewSet ? "" : button("puzzle", t("sets.title"), showSets);
}
