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
  const { spot } = block.landing;
  const { squares, spots } = block.pose;
  const { viewpoint, filled } = scene;
  const corner = spot ?? [0, 0, 0];
  const opacity = spot ? (includes(spots, spot) ? 1 : LOOSE_OPACITY) : 0;
  const shape = { cells: squares, colour: block.view.colour };
  const others = filled.map((cube) => moved(cube, corner, -1));
  const picture = behindBlocks(shape, others, viewpoint.camera, `${scene.id}-${block.index}`);
  const style = {
    ...sized(block.box, viewpoint.layout.cell),
    opacity,
    translate: translation(block.centreAt(corner)),
  };
  return html`
    <div class="ghost" ?data-ghost=${spot !== null} data-spot=${spot ? String(spot) : nothing} ${css(style)}>
      <svg viewBox=${viewBox(block.box)} aria-hidden="true">${picture}</svg>
    </div>
    ${viewpoint.layout.plans.map(({ box }, layer) => {
      const slices = layersOf(squares).map((own) =>
        ghostSlice(
          block,
          own,
          [corner[0], corner[1], layer],
          layerOf(viewpoint.asPlanned(moved(corner, [0, 0, own]))) === layer ? opacity : 0,
          viewpoint,
        ),
      );
      return html`<div class="layer-plan" ${css(inPixels(box))}>${slices}</div>`;
    })}`;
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
