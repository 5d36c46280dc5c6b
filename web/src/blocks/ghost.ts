/** Dashed blocks in the building and the plans: where a held block lands, or a hint puts one. */

import { svg } from "lit-html";
import type { Cell } from "../engine/view";
import { contour } from "../widgets/contour";
import { includes } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import type { Block } from "./block";
import { inBuilding, inPlans } from "./building";
import type { Camera } from "./camera";
import { type Cube, cellsIn } from "./cubes";
import { silhouettePath } from "./faces";
import { cubesAt } from "./landing";
import { type Group, solids } from "./solids";
import type { Viewpoint } from "./viewpoint";

/** What a ghost is drawn among. */
export interface Scene {
  outline: Cell[];
  /** The cubes of the blocks that are on the board. */
  filled: Cell[];
  viewpoint: Viewpoint;
  /** A word that no other seat on the page has, for the ids of masks. */
  id: string;
}

/** Draws where a held block would land, unless that is the tray. */
export function ghost(block: Block, scene: Scene) {
  const { spot } = block.landing;
  if (!spot) return "";
  const group = { ...cubesAt(spot, block.pose, scene.outline), colour: block.view.colour };
  const look = includes(block.pose.spots, spot) ? "" : "misses";
  return svg`<g class="phantom ${look}">
    <g data-ghost data-spot=${String(spot)}>${amongBlocks(group, scene, String(block.index))}</g>
    ${slices(group, scene.viewpoint)}
  </g>`;
}

/** Draws a dashed block on these cubes, to show where a hint or the lesson puts it. */
export function dashedBlock(group: Group, scene: Scene, name: string) {
  return svg`<g class="phantom">${amongBlocks(group, scene, name)}${slices(group, scene.viewpoint)}</g>`;
}

/** Draws a group in the building. What a block hides of it shows through faintly. */
function amongBlocks(group: Group, { filled, viewpoint, id }: Scene, name: string) {
  const { camera } = viewpoint;
  const mask = `in-sight-${id}-${name}`;
  return inBuilding(
    viewpoint,
    svg`<mask id=${mask}>${sightMask(group.cells, filled, camera)}</mask><g class="phantom-cubes" mask="url(#${mask})">${solids([group], camera)}</g>`,
  );
}

/** Draws the content of a mask that is white where these cubes are in front, and grey elsewhere. */
function sightMask(cubes: readonly Cube[], filled: Cell[], camera: Camera) {
  const backToFront = [
    ...filled.map((cube) => ({ cube, look: "hides" })),
    ...cubes.map((cube) => ({ cube, look: "shows" })),
  ].sort((a, b) => camera.nearness(a.cube) - camera.nearness(b.cube));
  return backToFront.map(
    ({ cube, look }) => svg`<path class=${look} d=${silhouettePath(cube, camera)} />`,
  );
}

function slices({ cells, colour }: Group, viewpoint: Viewpoint) {
  return inPlans(
    viewpoint,
    (layer) =>
      svg`<path class="phantom-slice" d=${contour(USUAL_GRID, cellsIn(cells, layer), 0.08, 0.14)} fill=${colour} />`,
  );
}
