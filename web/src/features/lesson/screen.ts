/** The lesson's board, below a picture of each gesture that it teaches. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { html as staticHtml } from "lit-html/static.js";
import type { Gesture } from "../../board/coach";
import type { SeatModel } from "../../board/seat";
import type { LessonStep, Motion, Picture, SeatView } from "../../engine/view";
import { blocksOn } from "../../play/block-code";
import { seatTag } from "../../play/screens/seat-tag";
import { cellsText, outlineText } from "../../text/describe";
import { displayName } from "../../text/names";
import { t, wordsOn } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { centreOf, squareAround } from "../../widgets/geometry";
import { gridNamed } from "../../widgets/grid";
import { type Icon, icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { tileShape, viewBox } from "../../widgets/shapes";
import { instruction } from "./instruction";
import type { Lesson } from "./lesson";

const SIGNS: Partial<Record<Motion, Icon>> = { turn: "again", flip: "flip" };
const BLOCK_SIGNS: typeof SIGNS = { turn: "again", flip: "tip", plan: "layers" };

/** Draws the lesson's board, the steps, the next instruction, and a button to skip the rest. */
export function lessonScreen(lesson: Lesson) {
  const { board, gesture, scene, script } = lesson.playthrough;
  const moveOn = () => lesson.moveOn();
  const steps = script.steps.map((step, index) =>
    stepPicture(step, board, index === gesture?.tile, scene.done[index] === true),
  );
  return html`<div class="play lesson" data-motion=${gesture?.motion ?? ""}>
    <header>
      <h1 class="unseen">${t("how")}</h1>
      <div class="lesson-steps row" aria-hidden="true">${head(lesson.pupil.animal, gesture ? "calm" : "cheer")}${steps}</div>
      <p role="status">${gesture ? advice(gesture, board) : ""}</p>
      ${button("skip", t("skip"), moveOn)}
    </header>
    <div class="stage">
      ${seat(lesson)}
      ${gesture ? "" : html`<div class="lesson-over" ${press(moveOn)}></div>`}
    </div>
  </div>`;
}

/** Draws a small tile that acts out a step's motion while the step is due, and a tick after it. */
function stepPicture(step: LessonStep, board: SeatView, isDue: boolean, isDone: boolean) {
  const { teaches, tile } = step;
  const blocks = blocksOn(board.grid);
  const sign = (blocks ? BLOCK_SIGNS : SIGNS)[teaches] ?? "hand";
  return html`<span class="lesson-step centred edged ${isDue ? "due" : ""} ${isDone ? "done" : ""}" data-sign=${sign}>
    <span>${blocks?.blocksPicture([tile]) ?? smallTile(board.grid, tile)}</span>
    <i class="seal">${icon(isDone ? "check" : sign)}</i>
  </span>`;
}

function smallTile(gridName: string, { cells, colour }: Picture) {
  const grid = gridNamed(gridName);
  const box = squareAround(centreOf(grid.box(cells)), 3);
  return html`<svg viewBox=${viewBox(box)}>${tileShape(grid, cells, colour)}</svg>`;
}

/** Draws the instruction. A screen reader also hears which tile is meant, and where it belongs. */
function advice({ motion, tile, place }: Gesture, { tiles, grid }: SeatView) {
  const goal = wordsOn(grid, "lesson.goal", {
    name: tiles[tile]?.name ?? "",
    cells: cellsText(place),
  });
  return html`${instruction(motion, grid)}<span class="unseen"> ${goal}</span>`;
}

/** Draws the pupil's board and tray, with the same public attributes as in a game. */
function seat(lesson: Lesson) {
  const { pupil, playthrough } = lesson;
  const { board, gesture } = playthrough;
  const cheer = html`${confetti()}${figure(pupil.animal, "cheer")}<strong class="call">${t("call")}</strong>`;
  const model: SeatModel = {
    view: board,
    symbol: null,
    turned: false,
    crowded: false,
    mayUndo: false,
    playable: true,
    leftHanded: pupil.left_handed,
    gesture,
    hint: null,
    advice: null,
    verdict: gesture ? "" : cheer,
    report: (move) => lesson.report(move),
  };
  const label = `${displayName(pupil)}. ${outlineText(board)}`;
  const tag = seatTag(board.grid);
  return keyed(
    playthrough,
    staticHtml`<${tag} class=${board.status} data-seat="1" role="application" aria-label=${label} .model=${model} ${css(cardColours(board.colours))}></${tag}>`,
  );
}
