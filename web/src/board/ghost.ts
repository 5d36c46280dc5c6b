/** Dashed shapes on the field: where a held tile will land, and where a hint puts one. */

import { html } from "lit-html";
import type { Cell, HintView, SeatView } from "../engine/view";
import { css } from "../widgets/css";
import { contour } from "./contour";
import { inPixels, sizeOf } from "./geometry";
import type { Layout } from "./layout";
import type { Piece } from "./piece";
import { translation } from "./tile";

const dashed = (cells: Cell[]) => contour(cells, 0.06, 0.14);

export function ghost(piece: Piece, cell: number) {
  const { width, height } = piece.size;
  const size = { "--width": `${width * cell}px`, "--height": `${height * cell}px` };
  return html`<div class="ghost" data-held=${piece.index} ${css({ ...size, ...ghostStyle(piece) })}>
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      <path class="dashed" d=${dashed(piece.pose.cells)} fill=${piece.view.colour} />
    </svg>
  </div>`;
}

/** Only what can change without a repaint. With nowhere to land, it shrinks to nothing. */
export function ghostStyle(piece: Piece): { transform: string } {
  const spot = piece.landing;
  return { transform: spot ? translation(piece.centreAt(spot)) : "scale(0.001)" };
}

export function hinted({ cells, tile }: HintView, view: SeatView, { field }: Layout) {
  const { width, height } = sizeOf(view.outline);
  return html`<svg class="hint" viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css(inPixels(field))}>
    <path class="dashed" d=${dashed(cells)} fill=${view.tiles[tile ?? 0]?.colour} />
  </svg>`;
}
