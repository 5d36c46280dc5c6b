/** Tiles and outlines as SVG, in a grid's own lengths. */

import { svg } from "lit-html";
import type { Cell } from "../engine/view";
import { contour, stripes, studs } from "./contour";
import { type Box, inset } from "./geometry";
import type { Grid } from "./grid";

/** Draws a tile on these cells, with a stud in each. */
export function tileShape(grid: Grid, cells: Cell[], colour: string) {
  return svg`<path class="body" d=${contour(grid, cells, 0.03, 0.16)} fill=${colour} /><path class="studs" d=${studs(grid, cells, 0.18, 0.1)} />`;
}

/** Draws the white shape that is to be filled, and its cells. */
export function outline(grid: Grid, cells: Cell[]) {
  return svg`<path class="paper" d=${contour(grid, cells, -0.07, 0.18)} /><path class="cells" d=${studs(grid, cells, 0.045, 0.12)} />`;
}

/** Draws stripes over a square that lies wrongly. `under` is the colour of a tile below it. */
export function hatching(grid: Grid, cell: Cell, under?: string) {
  return svg`<g class="hatch"><path d=${contour(grid, [cell], 0.1, 0.1)} fill=${under ?? "none"} /><path d=${stripes(grid, cell, 0.11)} /></g>`;
}

/** Returns a box, enlarged by a margin, as an SVG `viewBox` attribute. */
export function viewBox(box: Box, margin = 0): string {
  const { x, y, width, height } = inset(box, -margin);
  return `${x} ${y} ${width} ${height}`;
}
