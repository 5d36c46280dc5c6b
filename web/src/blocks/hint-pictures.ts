/** The small pictures of blocks and empty cubes in a hint's bubble. */

import { html, svg } from "lit-html";
import { flawed } from "../board/hint-marks";
import type { HintPainter } from "../board/hint-pictures";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layersOf, memberOf, moved } from "./cubes";
import { type Group, solids, wholeBlock } from "./solids";

const CAMERA = cameraAt(0);
/** Empty cubes are drawn in pale colours that no block has. */
const EMPTY = "#efe5d1";
const UNFILLABLE = "#ffd9d6";

export const hintPainter: HintPainter = {
  flipIcon: "tip",
  tile: ({ cells, colour }) => miniature(cells, wholeBlock(cells, colour, CAMERA)),
  gap: (cubes, look) =>
    miniature(cubes, [solids([emptyCubes(cubes, look)], CAMERA), questionMarks(cubes, look)]),
  room: (free) => miniature(free, solids([emptyCubes(free)], CAMERA)),
  wrongWay: ({ tile, cells }, free) =>
    miniature(free, [solids([tile], CAMERA, free), questionMarks(cells, "wrong")], "in-a-case"),
};

function emptyCubes(cells: Cube[], look = ""): Group {
  return { cells, colour: look ? UNFILLABLE : EMPTY };
}

/** Draws a question mark on top of each of these cubes that has none of the others on it. */
export function questionMarks(cubes: Cube[], look: string) {
  const isAmong = memberOf(cubes);
  const topmost = cubes.filter((cube) => !isAmong(moved(cube, [0, 0, 1])));
  return layersOf(topmost).map((layer) => {
    const { y } = CAMERA.project([0, 0, layer + 1]);
    return svg`<g transform="translate(0 ${y}) ${CAMERA.ontoFloor}">${flawed(USUAL_GRID, cellsIn(topmost, layer), look)}</g>`;
  });
}

function miniature(cubes: Cube[], drawing: unknown, look = "") {
  return html`<svg class=${look} viewBox=${viewBox(CAMERA.box(cubes), 0.2)} preserveAspectRatio="xMidYMid">${drawing}</svg>`;
}
