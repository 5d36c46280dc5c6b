/**
 * Where the player means a block to land. The engine has said how high it lands at each row and
 * column, so what is left to work out is the row and the column.
 *
 * Height makes that ambiguous: a block on the upper layer is drawn where a block one row further
 * back would be. Most players move the block's picture onto the place that they see. Some point
 * with the finger at a cell of the floor. A block from the tray is held so that the two agree on the
 * floor, and wherever they do not agree, a landing answers to both.
 */

import type { Cell, PoseView } from "../engine/view";
import { best, includes, plus } from "../widgets/geometry";
import type { Camera } from "./camera";
import { type Cube, cellsIn, layerOf, memberOf } from "./cubes";

/** A spot at which a block comes to rest with at least one cube over the outline. */
export interface Landing {
  spot: Cell;
  fits: boolean;
}

/** The exact row and column of the spot that is aimed at, by the block's picture and by the finger. */
export interface Aim {
  picture: Cube;
  finger: Cube;
}

/** A spot that fits counts as this much nearer, in cubes. */
const PULL = 0.3;
/** The finger's aim counts only if it is this many times as exact as the picture's. */
const EXACTNESS = { fitting: 4, loose: 10 };
/** A block that is beside the outline, and further than this from any landing, goes to the tray. */
const REACH = 0.5;

const known = new WeakMap<PoseView, Landing[]>();

/** Returns every landing of a block in one pose. The list is kept for as long as the view is. */
export function landingsOf(pose: PoseView, outline: Cell[]): Landing[] {
  const landings = known.get(pose) ?? findLandings(pose, outline);
  known.set(pose, landings);
  return landings;
}

/** Returns the spot at which a block lands if it is let go over a row and a column. */
export function spotAt({ raised }: PoseView, [row, column]: Cube): Cell {
  return raised.find((spot) => spot[0] === row && spot[1] === column) ?? [row, column, 0];
}

/** Returns where a block lands that is aimed at the building, or null if it goes to the tray. */
export function aimedSpot(landings: Landing[], aim: Aim, camera: Camera): Cell | null {
  // A block that lands one layer up is drawn like a block on the floor that is shifted by this.
  const [rowsUp, columnsUp] = camera.floorAt(camera.project([0, 0, 1]));
  return cheapest(landings, aim.picture, ({ spot, fits }) => {
    const layer = layerOf(spot);
    const byPicture = apart([spot[0] + layer * rowsUp, spot[1] + layer * columnsUp], aim.picture);
    const byFinger = apart(spot, aim.finger) * (fits ? EXACTNESS.fitting : EXACTNESS.loose);
    return Math.min(byPicture, byFinger) - (fits ? PULL : 0);
  });
}

/** Returns where a block lands that is aimed at a plan, or null if it goes to the tray. */
export function spotInPlan(landings: Landing[], aim: Cube): Cell | null {
  return cheapest(landings, aim, ({ spot, fits }) => apart(spot, aim) - (fits ? PULL : 0));
}

/** Returns the spot of the landing that is nearest to a row and a column. */
export function nearestSpot(landings: Landing[], to: Cube): Cell {
  return (best(landings, ({ spot }) => -apart(spot, to)) as Landing).spot;
}

/** Returns the landing with the lowest cost, unless the aim is beside the outline and far from it. */
function cheapest(landings: Landing[], aim: Cube, cost: (landing: Landing) => number): Cell | null {
  const landing = best(landings, (each) => -cost(each)) as Landing;
  const [row, column] = [Math.round(aim[0]), Math.round(aim[1])];
  const isOverOutline = landings.some(({ spot }) => spot[0] === row && spot[1] === column);
  return isOverOutline || cost(landing) <= REACH ? landing.spot : null;
}

function findLandings(pose: PoseView, outline: Cell[]): Landing[] {
  const places = new Map<string, Cube>();
  for (const [row, column] of cellsIn(outline, 0)) {
    for (const square of pose.squares) {
      const place: Cube = [row - square[0], column - square[1]];
      places.set(String(place), place);
    }
  }
  return [...places.values()].map((place) => {
    const spot = spotAt(pose, place);
    return { spot, fits: includes(pose.spots, spot) };
  });
}

/** Returns the cubes of a block at a spot, and those of them that are outside the outline. */
export function cubesAt(spot: Cell, { squares }: PoseView, outline: Cell[]) {
  const cells = squares.map((square) => plus(spot, square));
  const isInside = memberOf(outline);
  return { cells, striped: cells.filter((cube) => !isInside(cube)) };
}

/** Returns the distance between two points, seen from above. */
function apart(a: Cube, b: Cube): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}
