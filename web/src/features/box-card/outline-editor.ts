/** The easel on which a card's outline is painted, with the outlines that were painted before. */

import { html, svg } from "lit-html";
import type { Cell } from "../../engine/view";
import { t } from "../../text/text";
import { Easel } from "../../widgets/easel";
import { easelPicture } from "../../widgets/easel-picture";
import { type EaselInput, PaintStroke, strokeHandlers } from "../../widgets/easel-strokes";
import { centreOf, type Size } from "../../widgets/geometry";
import { type Grid, hasLayers } from "../../widgets/grid";
import { type Icon, icon, STROKES } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outlineButton } from "./earlier-page";

/** These easels are one cell larger than the boxes' cards, so that cells are large on a phone. */
const FLAT_EASEL: Size = { width: 7, height: 7 };
const BLOCK_EASEL: Size = { width: 6, height: 6 };
/** This many earlier outlines have room beside the easel. A page of its own lists them all. */
const RECENT_OUTLINES = 2;

export interface OutlineEditor {
  grid: Grid;
  cells: Cell[];
  /** The outlines that were painted before, each in the top left corner. */
  earlier: Cell[][];
  input: EaselInput<PaintStroke>;
  paint(cells: Cell[]): void;
  showEarlier(): void;
  /** These two are null while there is nothing to undo or to clear. */
  undo: (() => void) | null;
  clear: (() => void) | null;
  refresh(): void;
}

/** Draws the easel, and beside it Undo, Clear and the earlier outlines. */
export function outlineEditor(editor: OutlineEditor) {
  const { grid, cells, input, earlier, paint, undo, clear, refresh } = editor;
  const easel = new Easel(grid, cells, leastSize(grid));
  const painted = input.drag?.stroke.painted ?? cells;
  const above = painted.length ? "" : paintingHand(easel);
  const recentOutline = (outline: Cell[]) =>
    outlineButton(outline, () => paint(centredOnEasel(grid, outline)));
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
    <div class="outline-tools" data-repeats>
      ${tool("bin", t("card.clear"), clear)}${tool("undo", t("card.undo"), undo)}
      ${earlier.slice(0, RECENT_OUTLINES).map(recentOutline)}
      ${earlier.length > RECENT_OUTLINES ? moreOutlinesButton(editor) : ""}
    </div>
  </div>`;
}

/** Draws the button that lists all earlier outlines. It shows how many more there are. */
function moreOutlinesButton({ earlier, showEarlier }: OutlineEditor) {
  const more = `+${earlier.length - RECENT_OUTLINES}`;
  return html`<button type="button" class="outline-button inset edged" aria-label=${`${t("card.earlier")} ${more}`} ${press(showEarlier)}>${more}</button>`;
}

/** Draws a round button that keeps its place, and is dimmed, while it has nothing to do. */
function tool(picture: Icon, label: string, action: (() => void) | null) {
  return html`<button type="button" class="round" aria-label=${label} title=${label} aria-disabled=${!action} ${press(() => action?.())}>${icon(picture)}</button>`;
}

/** Returns an earlier outline moved to the middle of an empty easel. */
export function centredOnEasel(grid: Grid, outline: Cell[]): Cell[] {
  return new Easel(grid, [], leastSize(grid)).centred(outline);
}

function leastSize(grid: Grid): Size {
  return hasLayers(grid.name) ? BLOCK_EASEL : FLAT_EASEL;
}

/** Draws a hand on an empty easel, which says without words that it is for painting. */
function paintingHand({ box }: Easel) {
  const { x, y } = centreOf(box);
  return svg`<path class="painting-hand" d=${STROKES.hand} transform="translate(${x} ${y}) scale(0.09) translate(-12 -12)" />`;
}
