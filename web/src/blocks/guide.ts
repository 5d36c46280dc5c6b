/** A large picture of a building in the making, for somebody who copies it with real blocks. */

import { html, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { flawed } from "../board/hint-marks";
import { USUAL_GRID } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layerOf, layersOf, memberOf } from "./cubes";
import { COLOURS } from "./hint-marks";
import { questionMarks } from "./hint-pictures";
import { faded } from "./paint";
import { planWithSign, SIGN_ROOM } from "./plan";
import { hiddenCubes } from "./sight";
import { type Group, solids } from "./solids";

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
 * Draws the building in its glass case, and the plan of each layer, the bottom layer first. Both
 * are turned clockwise by `quarters`.
 */
export function buildingGuide(construction: Construction, quarters: number) {
  const turn = (cubes: readonly Cube[]) => cubes.map((cube) => turned(cube, quarters));
  const [outline, marked] = [turn(construction.outline), turn(construction.marked)];
  const laid = withNewestInFront(
    construction.laid.map(({ cells, colour }) => ({ cells: turn(cells), colour })),
  );
  const groups = [...laid, { cells: marked, colour: COLOURS.sought }];
  const floor = USUAL_GRID.box(cellsIn(outline, 0));
  const planBox = { ...floor, x: floor.x - SIGN_ROOM, width: floor.width + SIGN_ROOM };
  const planOf = (layer: number) =>
    html`<svg viewBox=${viewBox(planBox, MARGIN)} aria-hidden="true">
      ${planWithSign(outline, laid, layer)}${flawed(USUAL_GRID, cellsIn(marked, layer), "")}
    </svg>`;
  const building = html`<svg viewBox=${viewBox(CAMERA.box(outline), MARGIN)} aria-hidden="true">
    ${solids(groups, CAMERA, outline)}${hiddenPartOfNewest(laid)}${questionMarks(marked, "")}
  </svg>`;
  // New elements at each step make the newest block drop in again.
  return {
    building: keyed(laid.length, building),
    plans: keyed(laid.length, layersOf(outline).map(planOf)),
  };
}

/** Returns where a cube is after the board has been turned clockwise by these quarters. */
function turned(cube: Cube, quarters: number): Cube {
  if (quarters === 0) return cube;
  const [row, column] = cube;
  return turned([column, -1 - row, layerOf(cube)], quarters - 1);
}

/** Returns the blocks with the last one edged in white, and the others faded. */
function withNewestInFront(blocks: Group[]): Group[] {
  return blocks.map((block, index) =>
    index === blocks.length - 1
      ? { ...block, look: "newest-block" }
      : { ...block, colour: faded(block.colour) },
  );
}

/** Draws the cubes of the newest block that are out of sight, so that they show through. */
function hiddenPartOfNewest(blocks: Group[]) {
  const newest = blocks.at(-1);
  if (!newest) return "";
  const all = blocks.flatMap(({ cells }) => cells);
  const hidden = hiddenCubes(all, CAMERA).filter(memberOf(newest.cells));
  return svg`<g class="seen-through">${solids([{ cells: hidden, colour: newest.colour }], CAMERA)}</g>`;
}
