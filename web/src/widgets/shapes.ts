/** Tiles and outlines as SVG, in units of one cell. */

import { svg } from "lit-html";
import type { Cell } from "../engine/view";
import { contour, studs } from "./contour";

export function tileShape(cells: Cell[], colour: string) {
  return svg`<path class="body" d=${contour(cells, 0.03, 0.16)} fill=${colour} /><path class="studs" d=${studs(cells, 0.18, 0.1)} />`;
}

export function outline(cells: Cell[]) {
  return svg`<path class="paper" d=${contour(cells, -0.07, 0.18)} /><path class="cells" d=${studs(cells, 0.045, 0.12)} />`;
}

const STRIPES = "M.1 .36.36 .1M.1 .66.66 .1M.13 .87.87 .13M.34 .9.9 .34M.64 .9.9 .64";

/** Over a square that is wrong. The colour of a tile under it shows through. */
export function hatching([row, column]: Cell, under?: string) {
  return svg`<g class="hatch" transform="translate(${column} ${row})"><path d=${contour([[0, 0]], 0.1, 0.1)} fill=${under ?? "none"} /><path d=${STRIPES} /></g>`;
}
