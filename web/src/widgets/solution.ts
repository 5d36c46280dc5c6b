import { html, svg } from "lit-html";
import type { Cell, Picture } from "../engine/view";
import { sizeOf } from "./geometry";
import { outline, tileShape } from "./shapes";

/** An empty outline, in small. */
export function outlinePicture(cells: Cell[]) {
  const { width, height } = sizeOf(cells);
  return html`<svg class="solution" viewBox="-0.4 -0.4 ${width + 0.8} ${height + 0.8}" aria-hidden="true">${outline(cells)}</svg>`;
}

/** Tiles as they lie, in small. */
export function solutionPicture(tiles: Picture[]) {
  const { width, height } = sizeOf(tiles.flatMap(({ cells }) => cells));
  return html`<svg class="solution" viewBox="-0.4 -0.4 ${width + 0.8} ${height + 0.8}" aria-hidden="true">
    ${tiles.map(({ cells, colour }) => svg`<g>${tileShape(cells, colour)}</g>`)}
  </svg>`;
}
