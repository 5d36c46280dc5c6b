/** Dashed blocks in the building and the plans: where a held block lands, or a hint puts one. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { translation } from "../board/tile";
import type { Cell } from "../engine/view";
import { contour } from "../widgets/contour";
import { css } from "../widgets/css";
import { includes, inPixels, type Point, plus, type Size, sizeOf } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import type { Block } from "./block";
import { inBuilding, inPlans } from "./building";
import type { Camera } from "./camera";
import { type Cube, cellsIn, layerOf, layersOf, moved } from "./cubes";
import { silhouettes } from "./faces";
import { hides } from "./sight";
import { type Group, solids } from "./solids";
import type { Viewpoint } from "./viewpoint";

/** The opacity of a ghost at a spot where its block does not fit. */
const LOOSE_OPACITY = 0.6;

/** What a ghost is drawn among. */
export interface Scene {
  /** The cubes of the blocks that are on the board. */
  filled: Cell[];
  viewpoint: Viewpoint;
  /** A word that no other seat on the page has, for the ids of masks. */
  id: string;
}

/**
 * Draws where a held block would land, in the building and in the plans. Each part is a picture that
 * its style moves and fades, because a browser does that far more cheaply than it draws.
 */
export function ghost(block: Block, scene: Scene) {
  // A ghost without a spot stays in the page, unseen, so that its return needs no drawing.
  const corner = block.landing.spot ?? [0, 0, 0];
  const inEachPlan = scene.viewpoint.layout.plans.map(({ box }, planLayer) => {
    const slices = ghostInPlan(block, corner, planLayer, scene.viewpoint);
    return html`<div class="layer-plan" ${css(inPixels(box))}>${slices}</div>`;
  });
  return html`${ghostInBuilding(block, corner, scene)}${inEachPlan}`;
}

/** Returns 1 where a held block fits, less where it does not, and 0 away from the board. */
function opacityOf({ landing, pose }: Block): number {
  if (!landing.spot) return 0;
  return includes(pose.spots, landing.spot) ? 1 : LOOSE_OPACITY;
}

/** Draws a held block's ghost among the blocks on the board, with its lowest corner at `corner`. */
function ghostInBuilding(block: Block, corner: Cell, { viewpoint, filled, id }: Scene) {
  const { spot } = block.landing;
  const shape = { cells: block.pose.squares, colour: block.view.colour };
  const othersFromCorner = filled.map((cube) => moved(cube, corner, -1));
  const picture = behindBlocks(shape, othersFromCorner, viewpoint.camera, `${id}-${block.index}`);
  const style = {
    ...sized(block.box, viewpoint.layout.cell),
    opacity: opacityOf(block),
    translate: translation(block.centreAt(corner)),
  };
  return html`<div class="ghost" ?data-ghost=${spot !== null} data-spot=${spot ? String(spot) : nothing} ${css(style)}>
    <svg viewBox=${viewBox(block.box)} aria-hidden="true">${picture}</svg>
  </div>`;
}

/** Draws every layer of a held block into one plan. Only those that land in its layer are visible. */
function ghostInPlan(block: Block, corner: Cell, planLayer: number, viewpoint: Viewpoint) {
  const [row, column] = corner;
  return layersOf(block.pose.squares).map((blockLayer) => {
    const landsIn = layerOf(viewpoint.asPlanned(moved(corner, [0, 0, blockLayer])));
    const opacity = landsIn === planLayer ? opacityOf(block) : 0;
    return ghostSlice(block, blockLayer, [row, column, planLayer], opacity, viewpoint);
  });
}

/** Draws one layer of a held block into a plan. `corner` has the block's row and column, and the plan's layer. */
function ghostSlice(
  block: Block,
  layer: number,
  corner: Cell,
  opacity: number,
  viewpoint: Viewpoint,
) {
  const { plans, planCell } = viewpoint.layout;
  const { pose, view } = block;
  const size = sizeOf(pose.squares);
  const middle = viewpoint.inPlan(
    plus(corner, [size.height / 2 - 0.5, size.width / 2 - 0.5]),
  ) as Point;
  const { x, y } = plans[layerOf(corner)]?.box ?? middle;
  const translate = translation({ x: middle.x - x, y: middle.y - y });
  const style = {
    ...sized(size, planCell),
    opacity,
    translate,
    rotate: `${90 * viewpoint.quarters}deg`,
  };
  return html`<div class="ghost" ${css(style)}>
    <svg viewBox=${viewBox({ x: 0, y: 0, ...size })} aria-hidden="true">${guard([pose], () => slice(pose.squares, layer, view.colour))}</svg>
  </div>`;
}

function sized({ width, height }: Size, cell: number) {
  return { "--width": `${width * cell}px`, "--height": `${height * cell}px` };
}

/** Draws a dashed block on these cubes, to show where a hint or the lesson puts it. */
export function dashedBlock(shape: Group, scene: Scene, name: string) {
  const inEachPlan = inPlans(scene.viewpoint, (layer) => slice(shape.cells, layer, shape.colour));
  return svg`${dashedCubes(shape, scene, name)}${inEachPlan}`;
}

/** Draws dashed cubes in the building alone. `name` tells their mask from the others in the seat. */
export function dashedCubes(shape: Group, { filled, viewpoint, id }: Scene, name: string) {
  return inBuilding(viewpoint, behindBlocks(shape, filled, viewpoint.camera, `${id}-${name}`));
}

/** Draws a dashed shape. What the other cubes hide of it shows through faintly. */
function behindBlocks(shape: Group, others: Cube[], camera: Camera, id: string) {
  const cubes = guard([JSON.stringify(shape), camera], () => solids([shape], camera));
  // The backdrop keeps the mask's size the same, so that a browser need not sort its layers again.
  return svg`<mask id="in-sight-${id}"><rect x="-50" y="-50" width="100" height="100" />${sightMask(shape.cells, others, camera)}</mask><g class="phantom-cubes" mask="url(#in-sight-${id})">${cubes}</g>`;
}

/** Draws the content of a mask that is white where these cubes are in front, and grey elsewhere. */
function sightMask(cubes: readonly Cube[], others: Cube[], camera: Camera) {
  // Without the cubes that hide nothing, most moves of a ghost leave its mask as it is.
  const inFront = others.filter((other) => cubes.some((cube) => hides(other, cube, camera)));
  const backToFront = [...cubes].sort((a, b) => camera.nearness(a) - camera.nearness(b));
  return backToFront.map((cube, index) => {
    const next = backToFront[index + 1];
    const [from, to] = [camera.nearness(cube), next ? camera.nearness(next) : Infinity];
    const between = inFront.filter(
      (other) => camera.nearness(other) > from && camera.nearness(other) <= to,
    );
    return svg`<path class="shows" d=${silhouettes([cube], camera)} /><path class="hides" d=${silhouettes(between, camera)} />`;
  });
}

/** Draws the dashed shape of the cubes that are in one layer. */
function slice(cubes: readonly Cube[], layer: number, colour: string) {
  return svg`<path class="phantom-slice" d=${contour(USUAL_GRID, cellsIn(cubes, layer), 0.08, 0.14)} fill=${colour} />`;
}
