/** The picture that shows which tile to measure, and along which side. */

import { html } from "lit-html";
import { boxTileName } from "../../blocks/box-tiles";
import type { Reply } from "../../engine/asking";
import { USUAL_GRID } from "../../widgets/grid";
import { tileShape, viewBox } from "../../widgets/shapes";

/** Lengths are in cells. The marks have no numbers, since we do not know the tile's size. */
const RULER = { height: 0.8, before: 0.25, beyond: 0.75 };
const MARK_PITCH = 0.11;
const MARKS_IN_GROUP = 5;
/** How far below the tile an arrow marks its length. */
const ARROW_GAP = 0.35;

/** Draws a tile from above, with a ruler along its upper edge and an arrow that spans its length. */
export function tileOnRuler({ tile, cells, colour }: Reply<"measure">) {
  if (!tile || !cells || !colour) return "";
  const { width, height } = USUAL_GRID.box(cells);
  const ruler = { x: -RULER.before, y: -RULER.height, width: RULER.before + width + RULER.beyond };
  const frame = viewBox({ ...ruler, height: RULER.height + height + 1.5 * ARROW_GAP }, 0.1);
  return html`<svg viewBox=${frame} role="img" aria-label=${boxTileName(tile)}>
    <rect class="ruler-body" x=${ruler.x} y=${ruler.y} width=${ruler.width} height=${RULER.height} rx="0.1" />
    <path class="ruler-marks" d=${marks(ruler.width - 2 * RULER.before)} />
    ${tileShape(USUAL_GRID, cells, colour)}
    <path class="ruler-arrow" d=${arrow(width, height + ARROW_GAP)} />
  </svg>`;
}

/** Returns the path of a ruler's marks, which stand on the line y = 0. */
function marks(length: number): string {
  const mark = (index: number) =>
    `M${index * MARK_PITCH} 0V${index % MARKS_IN_GROUP ? -0.18 : -0.36}`;
  return Array.from({ length: length / MARK_PITCH + 1 }, (_, index) => mark(index)).join("");
}

/** Returns the path of a line with an arrowhead at each end, from x = 0 to x = `length`. */
function arrow(length: number, y: number): string {
  const leftHead = `M0.2 ${y - 0.15}L0 ${y}l0.2 0.15`;
  const rightHead = `M${length - 0.2} ${y - 0.15}L${length} ${y}l-0.2 0.15`;
  return `M0 ${y}H${length}${leftHead}${rightHead}`;
}
