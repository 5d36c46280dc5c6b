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
