/** Where a grid's cells lie. Lengths are in the side of a square, or what is as easy to grab. */

import { GRIDS, type GridEntry } from "../engine/catalogue";
import type { Cell } from "../engine/view";
import { type Box, best, centreOf, distance, mean, type Point, rotated } from "./geometry";

export class Grid {
  readonly name: string;
  readonly turns: number;
  /** From column to column, and from row to row. */
  readonly pitch: Point;
  /** So many columns on, the same kind of cell comes again. */
  readonly period: number;
  private readonly boxes = new WeakMap<Cell[], Box>();

  constructor(readonly entry: GridEntry) {
    this.name = entry.name;
    this.turns = entry.turns;
    this.pitch = { x: entry.pitch[0], y: entry.pitch[1] };
    this.period = entry.polygons.length;
  }

  /** Of one turn. */
  get degrees(): number {
    return 360 / this.turns;
  }

  /** The width of the largest circle in a cell. */
  get innerDiameter(): number {
    return 2 * distance(this.centre([0, 0]), mean(this.polygon([0, 0]).slice(0, 2)));
  }

  /** Whether a tile that is shifted so still lies on cells of its own kinds. */
  allows([row, column]: Cell): boolean {
    return (row + column) % this.period === 0;
  }

  has(cell: Cell): boolean {
    return this.polygon(cell).length > 0;
  }

  offset([row, column]: Cell): Point {
    return { x: column * this.pitch.x, y: row * this.pitch.y };
  }

  /** Clockwise. */
  polygon(cell: Cell): Point[] {
    const at = this.offset(cell);
    const corners = this.entry.polygons[Math.abs(cell[0] + cell[1]) % this.period] ?? [];
    return corners.map(([x, y]) => ({ x: at.x + x, y: at.y + y }));
  }

  centre(cell: Cell): Point {
    return mean(this.polygon(cell));
  }

  /** The point about which a shape balances. Unlike the middle of its box, it turns with it. */
  balance(cells: Cell[]): Point {
    return mean(cells.map((cell) => this.centre(cell)));
  }

  box(cells: Cell[]): Box {
    const box = this.boxes.get(cells) ?? boxRound(cells.flatMap((cell) => this.polygon(cell)));
    this.boxes.set(cells, box);
    return box;
  }

  /** From the middle of a shape's box to a point. */
  fromMiddle(cells: Cell[], { x, y }: Point): Point {
    const middle = centreOf(this.box(cells));
    return { x: x - middle.x, y: y - middle.y };
  }

  cellAt(point: Point): Cell {
    const cells = this.around(point, [0, -1]).filter((cell) => this.has(cell));
    return best(cells, (cell) => -distance(this.centre(cell), point)) as Cell;
  }

  nearestShift(by: Point): Cell {
    const shifts = this.around(by, [1, 0]).filter((shift) => this.allows(shift));
    return best(shifts, (shift) => -distance(this.offset(shift), by)) as Cell;
  }

  /** Where a pose takes a point: it is turned, and then mirrored. */
  posed(point: Point, pose: number): Point {
    const { x, y } = rotated(point, (pose % this.turns) * this.degrees);
    return { x: pose < this.turns ? x : -x, y };
  }

  private around({ x, y }: Point, steps: number[]): Cell[] {
    const [row, column] = [Math.floor(y / this.pitch.y), Math.floor(x / this.pitch.x)];
    return steps.flatMap((down) => steps.map((across): Cell => [row + down, column + across]));
  }
}

function boxRound(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const ALL_GRIDS = GRIDS.map((entry) => new Grid(entry));
/** The printed game's. */
export const USUAL_GRID = ALL_GRIDS[0] as Grid;

export function gridNamed(name: unknown): Grid {
  return ALL_GRIDS.find((grid) => grid.name === name) ?? USUAL_GRID;
}
