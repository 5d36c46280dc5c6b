/** Where the buttons on the card go, so that they cover no tile and no cell of the outline. */

import type { Cell } from "../engine/view";
import { type Box, best, centreOf, distance, overlap } from "../widgets/geometry";
import { boxAt } from "./landing";
import type { Layout } from "./layout";

/** A button that is this many cells from its tile does not move, since it may be pressed again. */
const NEAR_ENOUGH = 2.5;
/** In pixels of distance, what it is worth not to cover one square pixel. */
const WORTH_OF_ROOM = 2;

/** Returns the box of each cell, in the seat's pixels. */
export function boxesOf(cells: Cell[], layout: Layout): Box[] {
  return cells.map((cell) => boxAt([0, 0], [cell], layout));
}

/**
 * Returns the corner of the card where the clear button covers the least. Its usual corner wins a
 * tie.
 */
export function placeForClear({ clear, room }: Layout, taken: Box[]): Box {
  const oppositeX = 2 * room.x + room.width - clear.x - clear.width;
  const corners = [clear.y, room.y].flatMap((y) =>
    [clear.x, oppositeX].map((x) => ({ ...clear, x, y })),
  );
  return best(corners, (box) => -coveredArea(box, taken)) ?? clear;
}

/**
 * Returns a box on the card for a tile's flip button, near the tile and covering as little as
 * possible. `tile` has the tile's squares, and `before` is the button's last box, which is kept if
 * it is still good.
 */
export function placeForFlip(tile: Box[], taken: Box[], layout: Layout, before?: Box): Box {
  const { card, field, cell, clear } = layout;
  const side = clear.width;
  const distanceFromTile = (box: Box) =>
    Math.min(...tile.map((square) => distance(centreOf(square), centreOf(box))));
  if (before && !coveredArea(before, taken) && distanceFromTile(before) < NEAR_ENOUGH * cell)
    return before;

  // Along one axis: both ends of the card, and every half cell of the field for the button's middle.
  const steps = (from: number, length: number, origin: number) => {
    const stride = cell / 2;
    const last = from + length - side;
    const remainder = (origin - side / 2 - from) % stride;
    const first = from + ((remainder + stride) % stride);
    const count = Math.max(0, Math.floor((last - first) / stride) + 1);
    return [...Array.from({ length: count }, (_, step) => first + step * stride), from, last];
  };
  const places = steps(card.y, card.height, field.y).flatMap((y) =>
    steps(card.x, card.width, field.x).map((x) => ({ x, y, width: side, height: side })),
  );
  return (
    best(places, (box) => -distanceFromTile(box) - WORTH_OF_ROOM * coveredArea(box, taken)) ?? clear
  );
}

function coveredArea(box: Box, taken: Box[]): number {
  return taken.reduce((sum, other) => sum + overlap(box, other), 0);
}
