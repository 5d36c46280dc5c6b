/** Playing by taps alone: a tapped tile is chosen, and dots mark where a tap would lay it. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { cellsText, coveredBy } from "../text/describe";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { best, distance, inPixels, type Point } from "./geometry";
import type { Layout } from "./layout";
import type { Piece } from "./piece";

/** The tile's square nearest its middle. A dot lies under it, so every spot has its own dot. */
function handle({ pose }: Piece): Cell {
  const mean = (axis: 0 | 1) =>
    pose.cells.reduce((sum, cell) => sum + cell[axis], 0) / pose.cells.length;
  const middle = { x: mean(1), y: mean(0) };
  return best(pose.cells, ([y, x]) => -distance({ x, y }, middle)) ?? [0, 0];
}

/** Of the spots at which the tile would cover the tapped cell, the one with the nearest dot. */
export function spotAt(piece: Piece, { x, y }: Point, { field, cell }: Layout): Cell | undefined {
  const tapped = { x: Math.floor((x - field.x) / cell), y: Math.floor((y - field.y) / cell) };
  const [down, across] = handle(piece);
  const covering = piece.pose.spots.filter((spot) =>
    coveredBy(piece.pose.cells, spot).some(
      ([row, column]) => row === tapped.y && column === tapped.x,
    ),
  );
  return best(
    covering,
    ([row, column]) => -distance({ x: column + across, y: row + down }, tapped),
  );
}

/** They are buttons for screen readers' sake. A finger goes through them, to the gestures. */
export function marks(
  piece: Piece,
  { field, cell }: Layout,
  lay: (spot: Cell, stamp: number) => void,
) {
  const [down, across] = handle(piece);
  return piece.pose.spots.map((spot) => {
    const corner = { x: field.x + (spot[1] + across) * cell, y: field.y + (spot[0] + down) * cell };
    return html`<button
      type="button"
      class="mark"
      tabindex="-1"
      aria-label=${t("say.lay", { cells: cellsText(coveredBy(piece.pose.cells, spot)) })}
      @click=${(event: Event) => lay(spot, event.timeStamp)}
      ${css({ ...inPixels({ ...corner, width: cell, height: cell }), color: piece.view.colour })}
    ></button>`;
  });
}
