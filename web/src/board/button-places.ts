/** Where the buttons on the card go, so that they cover no tile and no cell of the outline. */

import type { Cell } from "../engine/view";
import { type Box, best, centreOf, distance, overlap } from "../widgets/geometry";
import { boxAt } from "./landing";
import type { Layout } from "./layout";

/** A button that is this many cells from its tile does not move, since it may be pressed again. */
const NEAR_ENOUGH = 2.5;
/** In pixels of distance, what it is worth not to cover one square pixel. */
const WORTH_OF_ROOM = 2;

export function boxesOf(cells: Cell[], layout: Layout): Box[] {
  return cells.map((cell) => boxAt([0, 0], [cell], layout));
}

/** Its own corner, unless a tile lies there. */
export function placeForClear({ clear, room }: Layout, taken: Box[]): Box {
  const across = 2 * room.x + room.width - clear.x - clear.width;
  const corners = [clear.y, room.y].flatMap((y) =>
    [clear.x, across].map((x) => ({ ...clear, x, y })),
  );
  return best(corners, (box) => -covers(box, taken)) ?? clear;
}

/** The free place nearest a tile's squares. */
export function placeForFlip(tile: Box[], taken: Box[], layout: Layout, before?: Box): Box {
  const { card, field, cell, clear } = layout;
  const side = clear.width;
  const away = (box: Box) =>
    Math.min(...tile.map((square) => distance(centreOf(square), centreOf(box))));
  if (before && !covers(before, taken) && away(before) < NEAR_ENOUGH * cell) return before;

  const steps = (from: number, length: number, origin: number) => {
    const last = from + length - side;
    const first = from + ((((origin - side / 2 - from) % (cell / 2)) + cell / 2) % (cell / 2));
    const count = Math.max(0, Math.floor((last - first) / (cell / 2)) + 1);
    return [...Array.from({ length: count }, (_, step) => first + (step * cell) / 2), from, last];
  };
  const places = steps(card.y, card.height, field.y).flatMap((y) =>
    steps(card.x, card.width, field.x).map((x) => ({ x, y, width: side, height: side })),
  );
  return best(places, (box) => -away(box) - WORTH_OF_ROOM * covers(box, taken)) ?? clear;
}

function covers(box: Box, taken: Box[]): number {
  return taken.reduce((sum, other) => sum + overlap(box, other), 0);
}
