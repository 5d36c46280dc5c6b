/** The building in its glass case, and the plans beside it. Both are drawn in the seat's pixels. */

import { html, type SVGTemplateResult, svg } from "lit-html";
import type { Cell } from "../engine/view";
import { css } from "../widgets/css";
import { inPixels } from "../widgets/geometry";
import { cellsIn, layersOf } from "./cubes";
import { facePath } from "./faces";
import { layerSign, plan } from "./plan";
import { type Group, solids } from "./solids";
import type { Viewpoint } from "./viewpoint";

/** Draws a picture as large as the seat, whose lengths are the seat's pixels. */
export function overSeat({ layout }: Viewpoint, look: string, content: unknown) {
  return html`<svg class="over-seat ${look}" aria-hidden="true" ${css(inPixels({ x: 0, y: 0, ...layout.seat }))}>${content}</svg>`;
}

/** Draws something into the plan of each layer, in rows and columns. Each plan cuts off the rest. */
export function inPlans(viewpoint: Viewpoint, draw: (layer: number) => unknown) {
  return viewpoint.layout.plans.map(
    ({ box }, layer) =>
      svg`<svg class="layer-plan" x=${box.x} y=${box.y} width=${box.width} height=${box.height}><g transform=${viewpoint.planTransform(box)}>${draw(layer)}</g></svg>`,
  );
}

/** Draws the floor, the glass case and the blocks in it. */
export function building(outline: Cell[], groups: Group[], viewpoint: Viewpoint) {
  return overSeat(
    viewpoint,
    "building",
    inBuilding(viewpoint, solids(groups, viewpoint.camera, outline)),
  );
}

/** Draws something into the building, in the camera's lengths. */
export function inBuilding({ transform }: Viewpoint, content: SVGTemplateResult) {
  return svg`<g transform=${transform}>${content}</g>`;
}

export function plans(outline: Cell[], groups: Group[], viewpoint: Viewpoint) {
  const layers = layersOf(outline);
  const signs = viewpoint.layout.plans.map((_, layer) =>
    layerSign(layer, layers, viewpoint.signOf(layer)),
  );
  return overSeat(viewpoint, "plans", [
    signs,
    inPlans(viewpoint, (layer) => plan(outline, groups, layer)),
  ]);
}

/** Draws an invisible shape on each floor cell, for scripts. `marked` has the cubes of a hint. */
export function floorCells(outline: Cell[], marked: Cell[], viewpoint: Viewpoint) {
  const cells = cellsIn(outline, 0).map(([row, column]) => {
    const isMarked = marked.some((cube) => cube[0] === row && cube[1] === column);
    const path = facePath({ cube: [row, column, 0], normal: [0, 0, -1] }, viewpoint.camera);
    return svg`<path data-cell="${row},${column}" ?data-marked=${isMarked} d=${path} />`;
  });
  return overSeat(viewpoint, "floor-cells", inBuilding(viewpoint, svg`${cells}`));
}
