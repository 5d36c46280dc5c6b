import { html, svg } from "lit-html";
import type { Cell, Picture } from "../engine/view";
import type { Grid } from "./grid";
import { outline, tileShape, viewBox } from "./shapes";

const MARGIN = 0.4;

/** Draws a small picture of an empty outline. */
export function outlinePicture(grid: Grid, cells: Cell[]) {
  return html`<svg class="solution" viewBox=${viewBox(grid.box(cells), MARGIN)} aria-hidden="true">${outline(grid, cells)}</svg>`;
}

/** Draws a small picture of tiles as they lie. */
export function solutionPicture(grid: Grid, tiles: Picture[]) {
  const box = grid.box(tiles.flatMap(({ cells }) => cells));
  return html`<svg class="solution" viewBox=${viewBox(box, MARGIN)} aria-hidden="true">
    ${tiles.map(({ cells, colour }) => svg`<g>${tileShape(grid, cells, colour)}</g>`)}
  </svg>`;
}
