/** A layout in round numbers, and tiles as the engine describes them. */

import type { Layout } from "../../src/board/layout";
import type { Cell, PoseView, TileView } from "../../src/engine/view";
import type { Point } from "../../src/widgets/geometry";
import { USUAL_GRID } from "../../src/widgets/grid";

/** The grid's cell [0, 0] is at (100, 100). Whole cells run from [-2, -2] to [7, 17]. */
export const LAYOUT: Layout = {
  seat: { width: 1000, height: 500 },
  card: { x: 0, y: 0, width: 500, height: 500 },
  sets: null,
  room: { x: 10, y: 10, width: 480, height: 480 },
  clear: { x: 10, y: 440, width: 50, height: 50 },
  field: { x: 100, y: 100, width: 200, height: 150 },
  outline: { x: 0, y: 0, width: 4, height: 3 },
  grid: USUAL_GRID,
  cell: 50,
  tray: { x: 520, y: 0, width: 480, height: 500 },
  slots: [0, 260].map((y) => ({ x: 520, y, width: 480, height: 240 })),
  trayCell: 40,
};

/** Rows are parted by slashes. */
export function cells(picture: string): Cell[] {
  return picture
    .split("/")
    .flatMap((line, row) =>
      [...line].flatMap((sign, column): Cell[] => (sign === "x" ? [[row, column]] : [])),
    );
}

export const OUTLINE = cells("xxxx/xxxx/xxxx");

export function middleOf([row, column]: Cell): Point {
  return { x: 125 + 50 * column, y: 125 + 50 * row };
}

export function pose(picture: string, spots: Cell[] = []): PoseView {
  return { squares: cells(picture), turned: 0, flipped: 0, spots };
}

/** Poses 0 to 3 are clockwise turns, and 4 to 7 their mirror images. */
export function tile(picture: string): TileView {
  const poses = Array.from({ length: 8 }, (_, number) => {
    let squares = cells(picture);
    for (let turn = 0; turn < number % 4; turn++) squares = squares.map(([r, c]) => [c, -r]);
    if (number >= 4) squares = squares.map(([r, c]) => [r, -c]);
    const [top, left] = [0, 1].map((axis) => Math.min(...squares.map((square) => square[axis])));
    return {
      squares: squares.map(([r, c]): Cell => [r - top, c - left]),
      turned: number < 4 ? (number + 1) % 4 : 4 + ((number + 3) % 4),
      flipped: number ^ 4,
      spots: [],
    };
  });
  return { name: picture, colour: "red", chiral: true, poses, pose: 0, lie: null };
}
