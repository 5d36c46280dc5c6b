/** The lesson's board, below a picture of each gesture that it teaches. */

import "../../board/flat-seat";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Gesture } from "../../board/coach";
import type { SeatModel } from "../../board/seat";
import { LESSON } from "../../engine/lesson-script";
import type { LessonStep, SeatView } from "../../engine/view";
import { cellsText, outlineText } from "../../text/describe";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure, head } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { tileShape, viewBox } from "../../widgets/shapes";
import { instruction } from "./instruction";
import type { Lesson } from "./lesson";

const SIGNS = { drag: "hand", lift: "hand", turn: "again", flip: "flip" } as const;

/** Draws the lesson's board, the steps, the next instruction, and a button to skip the rest. */
export function lessonScreen(lesson: Lesson) {
  const { board, gesture, scene } = lesson.playthrough;
  const moveOn = () => lesson.moveOn();
  const steps = LESSON.steps.map((step, index) =>
    stepPicture(step, board, index === gesture?.tile, scene.done[index] === true),
  );
  return html`<div class="play lesson">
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
  const grid = gridNamed(board.grid);
  const { x, y, width, height } = grid.box(tile.cells);
  const side = 3;
  const box = { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
  return html`<span class="lesson-step centred edged ${isDue ? "due" : ""} ${isDone ? "done" : ""}" data-teaches=${teaches}>
    <span><svg viewBox=${viewBox(box)}>${tileShape(grid, tile.cells, tile.colour)}</svg></span>
    <i class="seal">${icon(isDone ? "check" : SIGNS[teaches])}</i>
  </span>`;
}

/** Draws the instruction. A screen reader also hears which tile is meant, and where it belongs. */
function advice({ motion, tile, place }: Gesture, { tiles }: SeatView) {
  const goal = t("lesson.goal", { name: tiles[tile]?.name ?? "", cells: cellsText(place) });
  return html`${instruction(motion)}<span class="unseen"> ${goal}</span>`;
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
  return keyed(
    playthrough,
    html`<ubongo-seat class=${board.status} data-seat="1" role="application" aria-label=${label} .model=${model}></ubongo-seat>`,
  );
}
