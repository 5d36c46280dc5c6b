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
  sizeOf,
} from "../widgets/geometry";
import type { Layout } from "./layout";

/** From how far, in cells, a place where it fits draws a tile in. */
const PULL = 0.6;
/** How far, in cells, a tile held over the card may go past the last place where it could lie. */
const OVERHANG = 0.6;

export function cellAt({ x, y }: Point, { field, cell }: Layout): Cell {
  return [Math.floor((y - field.y) / cell), Math.floor((x - field.x) / cell)];
}

export function boxAt([row, column]: Cell, size: Size, { field, cell }: Layout): Box {
  return {
    x: field.x + column * cell,
    y: field.y + row * cell,
    width: size.width * cell,
    height: size.height * cell,
  };
}

/** The part of the seat that whole cells of the grid cover. */
function gridBox({ seat, field, cell }: Layout): Box {
  const [x, y] = [field.x % cell, field.y % cell];
  const whole = (length: number) => Math.floor(length / cell) * cell;
  return { x, y, width: whole(seat.width - x), height: whole(seat.height - y) };
}

/** The nearest spot at which the whole tile is in the seat. */
export function withinSeat([row, column]: Cell, size: Size, layout: Layout): Cell {
  const { cell } = layout;
  const grid = gridBox(layout);
  const [top, left] = cellAt(grid, layout);
  return [
    clamp(row, top, top + grid.height / cell - size.height),
    clamp(column, left, left + grid.width / cell - size.width),
  ];
}

/** The nearest point to which the middle of a held tile can go. */
export function withinReach(point: Point, size: Size, tilt: number, layout: Layout): Point {
  const { seat, card, cell } = layout;
  const corner = { x: (size.width * cell) / 2, y: (size.height * cell) / 2 };
  const half = { x: rotated(corner, -Math.abs(tilt)).x, y: rotated(corner, Math.abs(tilt)).y };
  const within = ({ x, y }: Point, box: Box) => ({
    x: clamp(x, box.x + half.x, box.x + box.width - half.x),
    y: clamp(y, box.y + half.y, box.y + box.height - half.y),
  });
  const inSeat = within(point, { x: 0, y: 0, ...seat });
  return contains(card, inSeat) ? within(inSeat, inset(gridBox(layout), -OVERHANG * cell)) : inSeat;
}

/** Where a tile lands if it is let go with its middle here. Away from the board, nowhere. */
export function landing(
  centre: Point,
  pose: PoseView,
  outline: Cell[],
  layout: Layout,
): Cell | null {
  const { field, cell, card } = layout;
  const size = sizeOf(pose.squares);
  const exact = {
    x: (centre.x - field.x) / cell - size.width / 2,
    y: (centre.y - field.y) / cell - size.height / 2,
  };
  const away = ([y, x]: Cell) => distance({ x, y }, exact);
  const fitting = best(pose.spots, (spot) => -away(spot));
  if (fitting && away(fitting) <= PULL) return fitting;
  const spot = withinSeat([Math.round(exact.y), Math.round(exact.x)], size, layout);
  const touchesOutline = pose.squares.some((square) => includes(outline, plus(spot, square)));
  return touchesOutline || contains(card, centre) ? spot : null;
}

/**
 * The spot that puts one square on a cell. Where the seat's edge forbids that, the tile slides as
 * little as it can, and so that it stays under the finger.
 */
export function pivoted(squares: Cell[], square: number, cell: Cell, layout: Layout): Cell {
  const size = sizeOf(squares);
  const wanted = minus(cell, squares[square] as Cell);
  const possible = squares
    .map((each) => minus(cell, each))
    .filter((spot) => includes([withinSeat(spot, size, layout)], spot));
  const nearest = best(possible, (spot) => -Math.hypot(...minus(spot, wanted)));
  return nearest ?? withinSeat(wanted, size, layout);
}

/** The number of the square nearest a tile's middle. Of equals, the first in reading order. */
export function middleSquare(squares: Cell[]): number {
  const sum = squares.reduce(plus);
  const offCentre = ([row, column]: Cell) =>
    Math.hypot(row * squares.length - sum[0], column * squares.length - sum[1]);
  const inOrder = [...squares].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return squares.indexOf(best(inOrder, (square) => -offCentre(square)) as Cell);
}

/** For a tap on a cell: a spot that covers it and fits, or else one with the tile's middle there. */
export function spotOver(cell: Cell, { squares, spots }: PoseView, layout: Layout): Cell {
  const centred = pivoted(squares, middleSquare(squares), cell, layout);
  const covering = spots.filter((spot) => includes(squares, minus(cell, spot)));
  return best(covering, (spot) => -Math.hypot(...minus(spot, centred))) ?? centred;
}
