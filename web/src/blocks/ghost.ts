/** Dashed blocks in the building and the plans: where a held block lands, or a hint puts one. */

import { svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Cell } from "../engine/view";
import { contour } from "../widgets/contour";
import { includes, plus } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import type { Block } from "./block";
import { inBuilding, inPlans } from "./building";
import type { Camera } from "./camera";
import { type Cube, cellsIn, layerOf, moved } from "./cubes";
import { silhouettes } from "./faces";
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

/** A block's shape at a spot. It is drawn at the origin and shifted, so that a move is cheap. */
interface Placed {
  shape: Group;
  spot: Cube;
}

/** Draws where a held block would land, unless that is the tray. */
export function ghost(block: Block, scene: Scene) {
  const { spot } = block.landing;
  if (!spot) return "";
  const { squares, spots } = block.pose;
  const striped = squares.filter((square) => !includes(scene.outline, plus(spot, square)));
  const placed = { shape: { cells: squares, colour: block.view.colour, striped }, spot };
  return svg`<g class="phantom ${includes(spots, spot) ? "" : "misses"}">
    <g data-ghost data-spot=${String(spot)}>${amongBlocks(placed, scene, String(block.index))}</g>
    ${slices(placed, scene.viewpoint)}
  </g>`;
}

/** Draws a dashed block on these cubes, to show where a hint or the lesson puts it. */
export function dashedBlock(shape: Group, scene: Scene, name: string) {
  const placed: Placed = { shape, spot: [0, 0, 0] };
  return svg`<g class="phantom">${amongBlocks(placed, scene, name)}${slices(placed, scene.viewpoint)}</g>`;
}

/** Draws a shape in the building. What a block hides of it shows through faintly. */
function amongBlocks({ shape, spot }: Placed, { filled, viewpoint, id }: Scene, name: string) {
  const { camera } = viewpoint;
  const { x, y } = camera.project(spot);
  const mask = `in-sight-${id}-${name}`;
  const others = filled.map((cube) => moved(cube, spot, -1));
  const cubes = guard([JSON.stringify(shape), camera], () => solids([shape], camera));
  return inBuilding(
    viewpoint,
    svg`<g transform="translate(${x} ${y})"><mask id=${mask}>${sightMask(shape.cells, others, camera)}</mask><g class="phantom-cubes" mask="url(#${mask})">${cubes}</g></g>`,
  );
}

/** Draws the content of a mask that is white where these cubes are in front, and grey elsewhere. */
function sightMask(cubes: readonly Cube[], others: Cube[], camera: Camera) {
  const backToFront = [...cubes].sort((a, b) => camera.nearness(a) - camera.nearness(b));
  return backToFront.map((cube, index) => {
    const next = backToFront[index + 1];
    const [from, to] = [camera.nearness(cube), next ? camera.nearness(next) : Infinity];
    const between = others.filter(
      (other) => camera.nearness(other) > from && camera.nearness(other) <= to,
    );
    return svg`<path class="shows" d=${silhouettes([cube], camera)} /><path class="hides" d=${silhouettes(between, camera)} />`;
  });
}

/** Draws into each plan the cubes that a shape has in that layer. */
function slices({ shape: { cells, colour }, spot }: Placed, viewpoint: Viewpoint) {
  return inPlans(viewpoint, (layer) => {
    const slice = cellsIn(cells, layer - layerOf(spot));
    const path = guard([String(slice)], () => contour(USUAL_GRID, slice, 0.08, 0.14));
    return svg`<path class="phantom-slice" d=${path} fill=${colour} transform="translate(${spot[1]} ${spot[0]})" />`;
  });
}
