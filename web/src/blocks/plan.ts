/** The plan of one layer: what is filled and what is empty, seen from above. */

import { svg } from "lit-html";
import { css } from "../widgets/css";
import type { Box } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import { outline as flatOutline, hatching, tileShape } from "../widgets/shapes";
import { type Cube, cellsIn, layersOf } from "./cubes";
import type { Group } from "./solids";

/** The room to the left of a still plan for the sign of its layer, in cells. */
export const SIGN_ROOM = 1;

/** Draws one layer of an outline and of the blocks in it, with rows and columns as on squares. */
export function plan(outline: readonly Cube[], groups: readonly Group[], layer: number) {
  const slice = ({ cells, colour, striped = [], look = "", style = {} }: Group) =>
    svg`<g class=${look} ${css(style)}>${tileShape(USUAL_GRID, cellsIn(cells, layer), colour)}${cellsIn(striped, layer).map((cell) => hatching(USUAL_GRID, cell))}</g>`;
  return svg`${flatOutline(USUAL_GRID, cellsIn(outline, layer))}${groups.map(slice)}`;
}

/** Draws the plan of a layer with the layer's sign to its left, for a still picture. */
export function planWithSign(outline: readonly Cube[], groups: readonly Group[], layer: number) {
  const { x, y, height } = USUAL_GRID.box(cellsIn(outline, 0));
  const sign = { x: x - SIGN_ROOM, y: y + height / 2 - 0.4, width: 0.7, height: 0.8 };
  return svg`${layerSign(layer, layersOf(outline), sign)}${plan(outline, groups, layer)}`;
}

/** Draws a stack of bars in a box, one for each layer, with the bar of this layer lit. */
export function layerSign(layer: number, layers: number[], { x, y, width, height }: Box) {
  const pitch = height / layers.length;
  return layers.map(
    (each) =>
      svg`<rect class="storey ${each === layer ? "lit" : ""}" x=${x} y=${y + height - (each + 0.9) * pitch} width=${width} height=${0.8 * pitch} rx=${0.2 * pitch} />`,
  );
}
