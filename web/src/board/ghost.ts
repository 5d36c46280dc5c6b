/** Dashed shapes on the field: where a held tile will land, and where a hint puts one. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { contour } from "../widgets/contour";
import { css } from "../widgets/css";
import { includes, inPixels } from "../widgets/geometry";
import type { Layout } from "./layout";
import type { Piece } from "./piece";
import { translation } from "./tile";

const dashed = (cells: Cell[]) => contour(cells, 0.06, 0.14);

export function ghost(piece: Piece, cell: number) {
  const { width, height } = piece.size;
  const size = { "--width": `${width * cell}px`, "--height": `${height * cell}px` };
  return html`<div class="ghost" data-held=${piece.index} ${css({ ...size, ...ghostStyle(piece) })}>
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      <path class="dashed" d=${dashed(piece.pose.squares)} fill=${piece.view.colour} />
    </svg>
  </div>`;
}

/** Only what can change without a repaint. It is faint where the tile would lie loose. */
export function ghostStyle(piece: Piece) {
  const spot = piece.landing;
  const fits = spot && includes(piece.pose.spots, spot);
  return {
    translate: translation(piece.centreAt(spot ?? [0, 0])),
    opacity: fits ? 1 : spot ? 0.45 : 0,
  };
}

export function dashedAt(cells: Cell[], colour: string, { field, cell }: Layout) {
  return html`<svg class="hint" viewBox="0 0 ${field.width / cell} ${field.height / cell}" aria-hidden="true" ${css(inPixels(field))}>
    <path class="dashed" d=${dashed(cells)} fill=${colour} />
  </svg>`;
}
