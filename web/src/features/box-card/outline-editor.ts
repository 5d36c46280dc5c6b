/** The easel on which a card's outline is painted, with the outlines that were painted before. */

import { html, svg } from "lit-html";
import { onCell } from "../../board/hint-marks";
import type { Cell } from "../../engine/view";
import { cellsText } from "../../text/describe";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { Easel } from "../../widgets/easel";
import { easelPicture } from "../../widgets/easel-picture";
import { type EaselInput, PaintStroke, strokeHandlers } from "../../widgets/easel-strokes";
import { centreOf, type Size } from "../../widgets/geometry";
import { type Grid, hasLayers, USUAL_GRID } from "../../widgets/grid";
import { STROKES } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { isSameOutline } from "./card";

/** These easels are one cell larger than the boxes' cards, so that cells are large on a phone. */
const FLAT_EASEL: Size = { width: 7, height: 7 };
const BLOCK_EASEL: Size = { width: 6, height: 6 };

export interface OutlineEditor {
  grid: Grid;
  cells: Cell[];
  /** The outlines that were painted before, each in the top left corner. */
  earlier: Cell[][];
  input: EaselInput<PaintStroke>;
  paint(cells: Cell[]): void;
  forget(outline: Cell[]): void;
  /** These two are null while there is nothing to undo or to clear. */
  undo: (() => void) | null;
  clear: (() => void) | null;
  refresh(): void;
}

/** Draws the easel, and beside it Undo, Clear and the earlier outlines. */
export function outlineEditor(editor: OutlineEditor) {
  const { grid, cells, input, paint, undo, clear, refresh } = editor;
  const easel = new Easel(grid, cells, leastSize(grid));
  const painted = input.drag?.stroke.painted ?? cells;
  const above = painted.length ? "" : paintingHand(easel);
  const { start, follow } = strokeHandlers({
    easel,
    input,
    begin: (surface, from, target) =>
      target.closest(".grid") ? new PaintStroke(surface, cells, from) : null,
    finish: (stroke) => paint(stroke.painted),
    refresh,
  });
  return html`<div class="outline-editor">
    <div class="easel-room centred" @pointerdown=${start} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}>
      ${easelPicture({ easel, input, painted, above, paint, refresh })}
    </div>
    <div class="outline-tools column">
      <span class=${clear ? "" : "unseen-room"}>${roundButton("bin", t("card.clear"), () => clear?.())}</span>
      <span class=${undo ? "" : "unseen-room"} data-repeats>${roundButton("undo", t("card.undo"), () => undo?.())}</span>
      ${earlierOutlines(editor)}
    </div>
  </div>`;
}

function leastSize(grid: Grid): Size {
  return hasLayers(grid.name) ? BLOCK_EASEL : FLAT_EASEL;
}

/** Draws a hand on an empty easel, which says without words that it is for painting. */
function paintingHand({ box, grid }: Easel) {
  const middle = grid.cellAt(centreOf(box));
  return svg`<path class="painting-hand" d=${STROKES.hand} transform=${onCell(grid, middle, 2)} />`;
}

/** Draws a button for each earlier outline. The one that is on the easel can also be forgotten. */
function earlierOutlines({ grid, cells, earlier, paint, forget }: OutlineEditor) {
  if (!earlier.length) return "";
  const emptyEasel = new Easel(grid, [], leastSize(grid));
  const buttons = (outline: Cell[]) => {
    const centred = emptyEasel.centred(outline);
    const isOnEasel = isSameOutline(centred, cells);
    const name = t("card.outline", { cells: cellsText(outline) });
    return html`<button type="button" class="inset edged" aria-label=${name} aria-pressed=${isOnEasel} ${press(() => paint(centred))}>
        ${outlinePicture(USUAL_GRID, outline)}
      </button>
      ${isOnEasel ? roundButton("close", t("card.forget"), () => forget(outline)) : ""}`;
  };
  return html`<div class="earlier-outlines column" role="group" aria-label=${t("card.earlier")}>${earlier.map(buttons)}</div>`;
}
