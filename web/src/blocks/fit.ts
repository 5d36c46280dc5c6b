/** A building in small, into which the blocks that were missing or wrong drop one by one. */

import { html, svg } from "lit-html";
import type { FitTile, FitView } from "../engine/view";
import { cardColours } from "../widgets/card-colours";
import { css } from "../widgets/css";
import type { Box } from "../widgets/geometry";
import { gridNamed, USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { balanceOf, type Cube, cellsIn, layerOf, layersOf } from "./cubes";
import { planWithSign, SIGN_ROOM } from "./plan";
import { type Group, solids } from "./solids";

const MARGIN = 0.35;
/** The gap between two plans, in their own cells. */
const GAP = 0.5;

/**
 * Draws a board's solution. A building hides some of its blocks, so a player who has not solved the
 * puzzle also gets the plan of each layer: beside the building, or below it in an upright picture.
 */
export function fitPicture({ grid, outline, tiles, solved }: FitView, isUpright = false) {
  const camera = cameraAt(0);
  const groups = groupsOf(tiles);
  const building = camera.box([...outline, ...groups.flatMap(({ cells }) => cells)]);
  const isShown = !solved && tiles.every(({ fits, spare }) => fits || spare);
  const placePlans = isUpright ? plansBelow : plansBeside;
  const plans = isShown ? placePlans(building, outline, groups) : null;
  const box = plans?.box ?? building;
  return html`<svg class="fit" viewBox=${viewBox(box, MARGIN)} ?data-solution=${isShown} ${css(cardColours(gridNamed(grid).entry.colours))} aria-hidden="true">
    ${solids(groups, camera, outline)}${plans?.picture}
  </svg>`;
}

/**
 * Returns each block where the solution has it, or where it was left if no solution is known. The
 * blocks that have to move drop in, from the bottom up.
 */
function groupsOf(tiles: FitTile[]): Group[] {
  const shown = tiles.flatMap(({ picture: { colour }, fits, left, stays, spare }) => {
    const cells = spare ? undefined : (fits ?? left)?.cells;
    return cells ? { colour, cells, drops: Boolean(fits) && !stays } : [];
  });
  const heightOf = ({ cells }: Group) => layerOf(balanceOf(cells));
  const dropping = shown.filter(({ drops }) => drops).sort((a, b) => heightOf(a) - heightOf(b));
  return shown.map((block) => {
    const turn = dropping.indexOf(block) / dropping.length;
    return block.drops
      ? { ...block, look: "slides joins drops", style: { "--turn": turn } }
      : block;
  });
}

/** Draws the plans one above the other, to the right of the building. `box` holds them all. */
function plansBeside(building: Box, outline: Cube[], groups: Group[]) {
  const layers = layersOf(outline);
  const floor = USUAL_GRID.box(cellsIn(outline, 0));
  const pitch = floor.height + GAP;
  const scale = building.height / (layers.length * pitch - GAP);
  const left = building.x + building.width + (GAP + SIGN_ROOM - floor.x) * scale;
  const planOf = (layer: number) => {
    const top = building.y + ((layers.length - 1 - layer) * pitch - floor.y) * scale;
    return svg`<g transform="translate(${left} ${top}) scale(${scale})">${planWithSign(outline, groups, layer)}</g>`;
  };
  const width = building.width + (GAP + SIGN_ROOM + floor.width) * scale;
  return { picture: layers.map(planOf), box: { ...building, width } };
}

/** Draws the plans side by side, below the building. `box` holds them all. */
function plansBelow(building: Box, outline: Cube[], groups: Group[]) {
  const layers = layersOf(outline);
  const floor = USUAL_GRID.box(cellsIn(outline, 0));
  const pitch = SIGN_ROOM + floor.width + GAP;
  const scale = building.width / (layers.length * pitch - GAP);
  const top = building.y + building.height + (2 * GAP - floor.y) * scale;
  const planOf = (layer: number) => {
    const left = building.x + (layer * pitch + SIGN_ROOM - floor.x) * scale;
    return svg`<g transform="translate(${left} ${top}) scale(${scale})">${planWithSign(outline, groups, layer)}</g>`;
  };
  const height = building.height + (2 * GAP + floor.height) * scale;
  return { picture: layers.map(planOf), box: { ...building, height } };
}
