/** Still pictures of blocks. Each scales to the box that its class gives it. */

import { html, svg } from "lit-html";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layersOf } from "./cubes";
import { layerSign, plan } from "./plan";
import { type Group, solids } from "./solids";

export type { Group };

interface PictureOptions {
  /** The cubes to fill, which are drawn as a glass case on a floor. */
  outline?: readonly Cube[];
  /** The quarter turns, clockwise, by which the board is turned. */
  quarters?: number;
  /** The class of the `svg` element. */
  look?: string;
}

const MARGIN = 0.15;
/** The room to the left of each plan for the sign of its layer, and the gap between two plans. */
const SIGN = 1;
const GAP = 0.6;

/** Draws coloured groups of cubes as solid blocks. There must be a cube or an outline to draw. */
export function blocksPicture(groups: readonly Group[], options: PictureOptions = {}) {
  const { outline = [], quarters = 0, look = "" } = options;
  const camera = cameraAt(quarters);
  const box = camera.box([...outline, ...groups.flatMap(({ cells }) => cells)]);
  return html`<svg class=${look} viewBox=${viewBox(box, MARGIN)} aria-hidden="true">${solids(groups, camera, outline)}</svg>`;
}

/**
 * Draws the plan of each layer side by side, with the bottom layer first. `overlay` may add to a
 * plan, in the lengths of the square grid.
 */
export function plansPicture(
  outline: readonly Cube[],
  groups: readonly Group[],
  { look = "", overlay }: { look?: string; overlay?: (layer: number) => unknown } = {},
) {
  const layers = layersOf(outline);
  const floor = USUAL_GRID.box(cellsIn(outline, 0));
  const pitch = SIGN + floor.width + GAP;
  const sign = { x: floor.x - SIGN, y: floor.y + floor.height / 2 - 0.4, width: 0.7, height: 0.8 };
  const box = { ...floor, x: sign.x, width: layers.length * pitch - GAP };
  return html`<svg class=${look} viewBox=${viewBox(box, MARGIN)} aria-hidden="true">${layers.map(
    (layer) =>
      svg`<g transform="translate(${layer * pitch} 0)">${layerSign(layer, layers, sign)}${plan(outline, groups, layer)}${overlay?.(layer)}</g>`,
  )}</svg>`;
}
