/** Still pictures of blocks. Each scales to the box that its class gives it. */

import { html, svg } from "lit-html";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layersOf } from "./cubes";
import { planWithSign, SIGN_ROOM } from "./plan";
import { type Group, solids } from "./solids";

export type { Group };

interface PictureOptions {
  /** The cubes to fill, which are drawn as a glass case on a floor. */
  outline?: readonly Cube[];
  /** The class of the `svg` element. */
  look?: string;
}

const MARGIN = 0.15;
/** The gap between two plans, in cells. */
const GAP = 0.6;

/** Draws coloured groups of cubes as solid blocks. There must be a cube or an outline to draw. */
export function blocksPicture(groups: readonly Group[], options: PictureOptions = {}) {
  const { outline = [], look = "" } = options;
  const camera = cameraAt(0);
  const box = camera.box([...outline, ...groups.flatMap(({ cells }) => cells)]);
  return html`<svg class=${look} viewBox=${viewBox(box, MARGIN)} aria-hidden="true">${solids(groups, camera, outline)}</svg>`;
}

/** Draws the plan of each layer side by side, with the bottom layer first. */
export function plansPicture(outline: readonly Cube[], groups: readonly Group[], look: string) {
  const layers = layersOf(outline);
  const floor = USUAL_GRID.box(cellsIn(outline, 0));
  const pitch = SIGN_ROOM + floor.width + GAP;
  const box = { ...floor, x: floor.x - SIGN_ROOM, width: layers.length * pitch - GAP };
  const planOf = (layer: number) =>
    svg`<g transform="translate(${layer * pitch} 0)">${planWithSign(outline, groups, layer)}</g>`;
  return html`<svg class=${look} viewBox=${viewBox(box, MARGIN)} aria-hidden="true">${layers.map(planOf)}</svg>`;
}
