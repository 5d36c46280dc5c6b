/**
 * Where the player means a block to land. The engine has said how high it lands at each row and
 * column, so what is left to work out is the row and the column.
 *
 * Height makes that ambiguous: a block on the upper layer is drawn where a block one row further
 * back would be. Players also aim in three ways. They move the block's picture onto the place, put
 * the finger on the middle of the place as it is drawn, or point at the floor below the cube that
 * they hold. A landing costs as much as the best of these aims misses it, and the cheapest one wins.
 */

import type { Cell, PoseView } from "../engine/view";
import { best, includes, plus } from "../widgets/geometry";
import type { Camera } from "./camera";
import { balanceOf, type Cube, cellsIn, layerOf, memberOf, moved, type Vector } from "./cubes";

/** A spot at which a block comes to rest with at least one cube over the outline. */
export interface Landing {
  spot: Cell;
  fits: boolean;
  /** The block's centre of mass at this spot. */
  middle: Vector;
}

/** How a block is held over the floor or over a plan. Points are in exact rows and columns. */
export interface Aim {
  /** The point under the finger. Over a plan, its layer is the plan's. */
  finger: Vector;
  /** The spot that puts the held cube at the finger. */
  pointed: Cube;
  /** The spot at which a hint or the lesson wants the block, if the block is rightly turned. */
  wanted: Cell | null;
}

/** What is added to the distance by which an aim misses a landing, in cubes. */
const SURCHARGE = { loose: 0.7, floor: 0.1, middle: 0.25, wanted: -0.4 };
/** The middle of a place is a vague target, so only this share of a miss counts. */
const VAGUENESS = 0.55;
/** A landing that costs more than this is not the one that the player means. */
const REACH = { fitting: 1, loose: SURCHARGE.loose + Math.SQRT1_2 };
/** A finger this near to the middle of a floor cell means that cell, whatever fits nearby. */
const BULLSEYE = 0.07;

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

/**
 * Returns where a block lands that is aimed at the building, or null if it goes to the tray.
 * `picture` is the spot on the floor at which the held block is drawn.
 */
export function aimedSpot(
  landings: Landing[],
  aim: Aim,
  picture: Cube,
  camera: Camera,
): Cell | null {
  const hit = landings.find(({ spot }) => apart(spot, aim.pointed) < BULLSEYE);
  if (hit) return hit.spot;
  // A point that is one layer up is drawn like a point of the floor that is shifted by this.
  const up = camera.floorAt(camera.project([0, 0, 1]));
  const asDrawn = (point: Cube) => moved(point, up, layerOf(point));
  const meant = cheapest(landings, aim.wanted, ({ spot, fits, middle }) => {
    const byPicture = apart(asDrawn(spot), picture);
    if (!fits) return byPicture + SURCHARGE.loose;
    const byFloor = apart(spot, aim.pointed) + SURCHARGE.floor;
    return Math.min(byPicture, byFloor, costByMiddle(asDrawn(middle), aim));
  });
  // On a pile, a block lands far above its picture. It must not go back to the tray for that.
  const [row, column] = [Math.round(picture[0]), Math.round(picture[1])];
  return meant ?? landings.find(({ spot }) => apart(spot, [row, column]) === 0)?.spot ?? null;
}

/** Returns where a block lands that is aimed at a plan, or null if it goes to the tray. */
export function spotInPlan(landings: Landing[], aim: Aim, { squares }: PoseView): Cell | null {
  return cheapest(landings, aim.wanted, ({ spot, fits }) => {
    const byCube = apart(spot, aim.pointed);
    if (!fits) return byCube + SURCHARGE.loose;
    const inThisPlan = cellsIn(squares, layerOf(aim.finger) - layerOf(spot));
    if (!inThisPlan.length) return byCube + SURCHARGE.floor;
    return Math.min(byCube, costByMiddle(moved(spot, balanceOf(inThisPlan)), aim));
  });
}

/** Returns the spot that is nearest to a row and a column, or one that fits and is nearly as near. */
export function likeliestSpot(landings: Landing[], to: Cube): Cell {
  const cost = ({ spot, fits }: Landing) => apart(spot, to) + (fits ? 0 : SURCHARGE.loose);
  return (best(landings, (landing) => -cost(landing)) as Landing).spot;
}

/** Returns the spot of the landing that is nearest to a row and a column. */
export function nearestSpot(landings: Landing[], to: Cube): Cell {
  return (best(landings, ({ spot }) => -apart(spot, to)) as Landing).spot;
}

function costByMiddle(middle: Cube, { finger }: Aim): number {
  return VAGUENESS * apart(middle, finger) + SURCHARGE.middle;
}

/** Returns the spot of the cheapest landing that is within reach, if there is one. */
function cheapest(
  landings: Landing[],
  wanted: Cell | null,
  costOf: (landing: Landing) => number,
): Cell | null {
  let winner: Cell | null = null;
  let lowest = Infinity;
  for (const landing of landings) {
    const { spot, fits } = landing;
    const isWanted = fits && wanted && apart(spot, wanted) === 0;
    const cost = costOf(landing) + (isWanted ? SURCHARGE.wanted : 0);
    if (cost >= lowest || cost > (fits ? REACH.fitting : REACH.loose)) continue;
    winner = spot;
    lowest = cost;
  }
  return winner;
}

function findLandings(pose: PoseView, outline: Cell[]): Landing[] {
  const places = new Map<string, Cube>();
  for (const [row, column] of cellsIn(outline, 0)) {
    for (const square of pose.squares) {
      const place: Cube = [row - square[0], column - square[1]];
      places.set(String(place), place);
    }
  }
  const balance = balanceOf(pose.squares);
  return [...places.values()].map((place) => {
    const spot = spotAt(pose, place);
    return { spot, fits: includes(pose.spots, spot), middle: moved(spot, balance) };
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
