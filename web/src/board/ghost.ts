/** Dashed shapes on the field: where a held tile will land, and where a hint puts one. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { contour } from "../widgets/contour";
import { css } from "../widgets/css";
import { includes, inPixels } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import type { FlatPiece } from "./flat-piece";
import type { Lie } from "./landing";
import type { Layout } from "./layout";
import { translation } from "./tile";

/** Returns the path of a dashed shape, which is a little smaller than its cells. */
const dashed = (grid: Grid, cells: Cell[]) => contour(grid, cells, 0.06, 0.14);

/** Draws the dashed shape that shows where a held tile would land. */
export function ghost(piece: FlatPiece, { grid, cell }: Layout) {
  const { landing } = piece;
  const { squares } = piece.poseView(landing.pose);
  const box = grid.box(squares);
  const size = { "--width": `${box.width * cell}px`, "--height": `${box.height * cell}px` };
  return html`<div class="ghost" data-held=${piece.index} data-pose=${landing.pose} ${css({ ...size, ...ghostStyle(piece, landing) })}>
    <svg viewBox=${viewBox(box)} aria-hidden="true">
      <path class="dashed" d=${dashed(grid, squares)} fill=${piece.view.colour} />
    </svg>
  </div>`;
}

/**
 * Returns the ghost's position and opacity, which can change without a repaint. The ghost is faint
 * where the tile would not fit, and invisible off the board.
 */
export function ghostStyle(piece: FlatPiece, { pose, spot }: Lie) {
  const fits = spot && includes(piece.poseView(pose).spots, spot);
  return {
    translate: translation(piece.centreAt(spot ?? [0, 0], pose)),
    opacity: fits ? 1 : spot ? 0.45 : 0,
  };
}

/** Draws a dashed shape over these cells of the field, to show where a hint puts a tile. */
export function dashedAt(cells: Cell[], colour: string, { field, outline, grid }: Layout) {
  return html`<svg class="hint" viewBox=${viewBox(outline)} aria-hidden="true" ${css(inPixels(field))}>
    <path class="dashed" d=${dashed(grid, cells)} fill=${colour} />
  </svg>`;
}
