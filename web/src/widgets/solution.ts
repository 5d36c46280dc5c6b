import { html, svg } from "lit-html";
import type { Cell, Picture } from "../engine/view";
import { sizeOf } from "./geometry";
import { outline, tileShape } from "./shapes";

/** Tiles as they lie, in small, on their outline if there is one to show. */
export function solutionPicture(tiles: Picture[], cells?: Cell[]) {
  const { width, height } = sizeOf(cells ?? tiles.flatMap((tile) => tile.cells));
  return html`<svg class="thumbnail" viewBox="-0.4 -0.4 ${width + 0.8} ${height + 0.8}" aria-hidden="true">
    ${cells && outline(cells)}${tiles.map((tile) => svg`<g>${tileShape(tile.cells, tile.colour)}</g>`)}
  </svg>`;
}
