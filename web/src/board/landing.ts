/** From pixels to the board's grid: where the player means a tile to lie. */

import type { Cell, PoseView } from "../engine/view";
import {
  type Box,
  best,
  clamp,
  contains,
  distance,
  includes,
  inset,
  minus,
  type Point,
  plus,
  rotated,
  type Size,
  squareAround,
} from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import type { Layout } from "./layout";

/** A tile snaps to a spot where it fits from this far away, in cells. */
const PULL = 0.6;
/** How far, in cells, a tile held over the card may go past the last place where it could lie. */
const OVERHANG = 0.6;
/** Less than this is an error of rounding. */
const EPSILON = 1e-6;

/** How a tile lies: its pose, and its spot on the board, or null in the tray. */
export interface Lie {
  pose: number;
  spot: Cell | null;
}

/** Converts a point from the seat's pixels to the grid's lengths. */
function toGrid({ x, y }: Point, { field, outline, cell }: Layout): Point {
  return { x: outline.x + (x - field.x) / cell, y: outline.y + (y - field.y) / cell };
}

/** Converts a point from the grid's lengths to the seat's pixels. */
function toSeat({ x, y }: Point, { field, outline, cell }: Layout): Point {
  return { x: field.x + (x - outline.x) * cell, y: field.y + (y - outline.y) * cell };
}

/** Returns the cell under a point of the seat. */
export function cellAt(point: Point, layout: Layout): Cell {
  return layout.grid.cellAt(toGrid(point, layout));
}

/** Returns the box around these cells when they are shifted to a spot, in the seat's pixels. */
export function boxAt(spot: Cell, cells: Cell[], layout: Layout): Box {
  const { grid, cell } = layout;
  const [by, { x, y, width, height }] = [grid.offset(spot), grid.box(cells)];
  const corner = toSeat({ x: x + by.x, y: y + by.y }, layout);
  return { ...corner, width: width * cell, height: height * cell };
}

/** Returns the square around the largest circle that fits in a cell, in the seat's pixels. */
export function coreOf(cell: Cell, layout: Layout): Box {
  return squareAround(
    toSeat(layout.grid.centre(cell), layout),
    layout.grid.innerDiameter * layout.cell,
  );
}

/** Returns the top-left and bottom-right spots to which these cells can shift within the seat. */
function farthestSpots(cells: Cell[], layout: Layout): [Cell, Cell] {
  const { seat, grid, cell } = layout;
  const { x, y, width, height } = boxAt([0, 0], cells, layout);
  const [across, down] = [grid.pitch.x * cell, grid.pitch.y * cell];
  const steps = (pixels: number, step: number) => Math.floor(pixels / step + EPSILON);
  return [
    [0 - steps(y, down), 0 - steps(x, across)],
    [steps(seat.height - y - height, down), steps(seat.width - x - width, across)],
  ];
}

/** Returns the nearest spot that the grid allows and that keeps the whole tile in the seat. */
export function withinSeat([row, column]: Cell, cells: Cell[], layout: Layout): Cell {
  const [[top, left], [bottom, right]] = farthestSpots(cells, layout);
  const spot: Cell = [clamp(row, top, bottom), clamp(column, left, right)];
  return layout.grid.allows(spot) ? spot : plus(spot, [0, spot[1] < right ? 1 : -1]);
}

/**
 * Returns where to draw a tile that lies at this spot. A tile that touches the outline is drawn
 * where it lies. Any other tile may be drawn nearer, if the seat has shrunk, but never on the outline.
 */
export function shownSpot(spot: Cell, cells: Cell[], outline: Cell[], layout: Layout): Cell {
  const touches = (at: Cell) => cells.some((cell) => includes(outline, plus(at, cell)));
  if (includes([withinSeat(spot, cells, layout)], spot) || touches(spot)) return spot;
  const [[top, left], [bottom, right]] = farthestSpots(cells, layout);
  const free: Cell[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (layout.grid.allows([row, column]) && !touches([row, column])) free.push([row, column]);
    }
  }
  return nearest(layout.grid, free, spot) ?? spot;
}

/**
 * Returns the nearest point to which a held tile's middle may go. The tile stays in the seat, and
 * over the card it stays near the spots where it could lie.
 */
export function withinReach(point: Point, cells: Cell[], tilt: number, layout: Layout): Point {
  const { seat, card, cell } = layout;
  const [firstSpot, lastSpot] = farthestSpots(cells, layout);
  const first = boxAt(firstSpot, cells, layout);
  const last = boxAt(lastSpot, cells, layout);
  const half = halfWhenTilted(first, tilt);
  const within = ({ x, y }: Point, box: Box) => ({
    x: clamp(x, box.x + half.x, box.x + box.width - half.x),
    y: clamp(y, box.y + half.y, box.y + box.height - half.y),
  });
  const inSeat = within(point, { x: 0, y: 0, ...seat });
  const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
  const lying = inset({ ...first, width, height }, -OVERHANG * cell);
  return contains(card, inSeat) ? within(inSeat, lying) : inSeat;
}

/** Returns half the width and half the height that a box takes up when tilted by these degrees. */
function halfWhenTilted({ width, height }: Size, tilt: number): Point {
  const corner = { x: width / 2, y: height / 2 };
  return { x: rotated(corner, -Math.abs(tilt)).x, y: rotated(corner, Math.abs(tilt)).y };
}

/**
 * Returns how a tile lands if it is let go with its middle at `centre`. It snaps to a nearby spot
 * where it fits, in the first pose of `choices` if possible and else in another. Failing that it
 * lies loose on the card, or goes back to the tray.
 */
export function landing(
  centre: Point,
  poses: PoseView[],
  choices: number[],
  outline: Cell[],
  layout: Layout,
): Lie {
  const { grid, card } = layout;
  const [pose = 0, ...others] = choices;
  const { squares } = poses[pose] as PoseView;
  const exact = grid.fromMiddle(squares, toGrid(centre, layout));
  const balance = grid.balance(squares);
  const nearestFit = (among: number[]) => {
    const fits = among.flatMap((each) => {
      const { squares: lying, spots } = poses[each] as PoseView;
      const balanceInPose = grid.balance(lying);
      const wanted = {
        x: exact.x + balance.x - balanceInPose.x,
        y: exact.y + balance.y - balanceInPose.y,
      };
      return spots.map((spot) => ({ pose: each, spot, away: distance(grid.offset(spot), wanted) }));
    });
    return best(
      fits.filter(({ away }) => away <= PULL),
      ({ away }) => -away,
    );
  };
  const fit = nearestFit([pose]) ?? nearestFit(others);
  if (fit) return { pose: fit.pose, spot: fit.spot };
  const spot = withinSeat(grid.nearestShift(exact), squares, layout);
  const touchesOutline = squares.some((square) => includes(outline, plus(spot, square)));
  return { pose, spot: touchesOutline || contains(card, centre) ? spot : null };
}

/**
 * Returns the spot that puts one square of a tile on a cell. If the seat's edge or the grid forbids
 * that spot, returns the nearest at which the tile still covers the cell.
 */
export function pivoted(squares: Cell[], square: number, cell: Cell, layout: Layout): Cell {
  const wanted = minus(cell, squares[square] as Cell);
  const possible = squares
    .map((each) => minus(cell, each))
    .filter((spot) => includes([withinSeat(spot, squares, layout)], spot));
  return nearest(layout.grid, possible, wanted) ?? withinSeat(wanted, squares, layout);
}

/** Returns the index in `squares` of the square of `among` that is nearest the tile's middle. */
export function middleSquare(grid: Grid, squares: Cell[], among = squares): number {
  const balance = grid.balance(squares);
  const offCentre = (square: Cell) => Math.round(distance(grid.centre(square), balance) / EPSILON);
  const inOrder = [...among].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return squares.indexOf(best(inOrder, (square) => -offCentre(square)) as Cell);
}

/**
 * Returns where a tap on a cell lays a tile: a spot that covers the cell and fits, or else the spot
 * that centres the tile there.
 */
export function spotOver(cell: Cell, { squares, spots }: PoseView, layout: Layout): Cell {
  const centred = pivoted(squares, middleSquare(layout.grid, squares), cell, layout);
  const covering = spots.filter((spot) => includes(squares, minus(cell, spot)));
  return nearest(layout.grid, covering, centred) ?? centred;
}

/** Returns whichever of the spots is nearest to `to`. */
function nearest(grid: Grid, spots: Cell[], to: Cell): Cell | undefined {
  return best(spots, (spot) => -distance(grid.offset(spot), grid.offset(to)));
}
