import type { Cell } from "../engine/view";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Returns the number of columns and rows that cells take up, counted from row 0 and column 0. */
export function sizeOf(cells: Cell[]): Size {
  return {
    width: Math.max(...cells.map(([, column]) => column)) + 1,
    height: Math.max(...cells.map(([row]) => row)) + 1,
  };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** Returns a box shrunk by this much on every side. A negative amount enlarges it. */
export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/**
 * Returns the option with the highest score, the first if several tie, or undefined if there is
 * none.
 */
export function best<T>(options: T[], score: (option: T) => number): T | undefined {
  let leader: { option: T; points: number } | undefined;
  for (const option of options) {
    const points = score(option);
    if (!leader || points > leader.points) leader = { option, points };
  }
  return leader?.option;
}

/** Returns the CSS that puts an element in a box. */
export function inPixels({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

export function mean(points: Point[]): Point {
  const share = (axis: keyof Point) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: share("x"), y: share("y") };
}

export function squareAround({ x, y }: Point, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export function plus(a: Cell, b: Cell): Cell {
  return shifted(a, b, 1);
}

export function minus(a: Cell, b: Cell): Cell {
  return shifted(a, b, -1);
}

/** Returns a cell shifted forwards or back. It has a layer if the cell or the shift has one. */
function shifted(cell: Cell, by: Cell, sign: 1 | -1): Cell {
  const [row, column] = [cell[0] + sign * by[0], cell[1] + sign * by[1]];
  if (cell[2] === undefined && by[2] === undefined) return [row, column];
  return [row, column, (cell[2] ?? 0) + sign * (by[2] ?? 0)];
}

export function indexOf(cells: Cell[], [row, column, layer]: Cell): number {
  return cells.findIndex((cell) => cell[0] === row && cell[1] === column && cell[2] === layer);
}

export function includes(cells: Cell[], cell: Cell): boolean {
  return indexOf(cells, cell) >= 0;
}

/** Returns a point turned about the origin, clockwise on the screen. */
export function rotated({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Returns the area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
