/** A large picture of a building in the making, for somebody who copies it with real blocks. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { flawed } from "../board/hint-marks";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layerOf, layersOf, memberOf } from "./cubes";
import { COLOURS } from "./hint-marks";
import { questionMarks } from "./hint-pictures";
import { faded } from "./paint";
import { plan } from "./plan";
import { floor, type Group, solids } from "./solids";

export interface Construction {
  outline: Cube[];
  /** The blocks that are in place, in the order of building. The last of them stands out. */
  laid: Group[];
  /** The empty cubes that get a question mark. */
  marked: Cube[];
}

const CAMERA = cameraAt(0);
const MARGIN = 0.2;

/**
 * Draws the building on its floor, and the plan of each layer, the bottom layer first. Both are
 * turned clockwise by `quarters`. The blocks look as real ones do, and the plans show what they hide.
 */
export function buildingGuide(construction: Construction, quarters: number) {
  const turn = (cubes: readonly Cube[]) => cubes.map((cube) => turned(cube, quarters));
  const [outline, marked] = [turn(construction.outline), turn(construction.marked)];
  const laid = construction.laid.map(({ cells, colour }) => ({ cells: turn(cells), colour }));
  const earlier = laid.slice(0, -1);
  const newest = laid.slice(-1).map((block) => ({ ...block, look: "newest-block" }));

  const groups = [...earlier, ...newest, { cells: marked, colour: COLOURS.sought }];
  const isFilled = memberOf(groups.flatMap(({ cells }) => cells));
  const building = html`<svg viewBox=${viewBox(CAMERA.box(outline), MARGIN)} aria-hidden="true">
    ${floor(outline, isFilled, CAMERA)}${solids(groups, CAMERA)}${questionMarks(marked, "")}
  </svg>`;

  const paler = earlier.map((block) => ({ ...block, colour: faded(block.colour) }));
  const planBox = USUAL_GRID.box(cellsIn(outline, 0));
  const planOf = (layer: number) =>
    html`<svg viewBox=${viewBox(planBox, MARGIN)} aria-hidden="true">
      ${plan(outline, [...paler, ...newest], layer)}${flawed(USUAL_GRID, cellsIn(marked, layer), "")}
    </svg>`;
  // New elements at each step make the newest block drop in again.
  return {
    building: keyed(laid.length, building),
    plans: layersOf(outline).map((layer) => keyed(laid.length, planOf(layer))),
  };
}

/** Returns where a cube is after the board has been turned clockwise by these quarters. */
function turned(cube: Cube, quarters: number): Cube {
  if (quarters === 0) return cube;
  const [row, column] = cube;
  return turned([column, -1 - row, layerOf(cube)], quarters - 1);
}
