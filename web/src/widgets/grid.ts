/** Where a grid's cells lie. Lengths are in the side of a square, or what is as easy to grab. */

import { GRIDS, type GridEntry } from "../engine/catalogue";
import type { Cell } from "../engine/view";
import { type Box, best, centreOf, distance, mean, type Point, rotated } from "./geometry";

/** The geometry of one kind of grid: where its cells lie, and how tiles turn on it. */
export class Grid {
  readonly name: string;
  readonly turns: number;
  /** The distance from column to column, and from row to row. */
  readonly pitch: Point;
  /** The number of columns after which the same kind of cell comes again. */
  readonly period: number;
  private readonly boxes = new WeakMap<Cell[], Box>();

  constructor(readonly entry: GridEntry) {
    this.name = entry.name;
    this.turns = entry.turns;
    this.pitch = { x: entry.pitch[0], y: entry.pitch[1] };
    this.period = entry.polygons.length;
  }

  /** Returns the angle of one turn. */
  get degrees(): number {
    return 360 / this.turns;
  }

  /** Returns the width of the largest circle in a cell. */
  get innerDiameter(): number {
    return 2 * distance(this.centre([0, 0]), mean(this.polygon([0, 0]).slice(0, 2)));
  }

  /**
   * Returns whether a tile that is shifted by these rows and columns still lines up with the cells.
   */
  allows([row, column]: Cell): boolean {
    return (row + column) % this.period === 0;
  }

  /** Returns whether a cell exists at this row and column. Some grids skip positions. */
  has(cell: Cell): boolean {
    return this.polygon(cell).length > 0;
  }

  /** Returns how far a shift by these rows and columns moves a shape. */
  offset([row, column]: Cell): Point {
    return { x: column * this.pitch.x, y: row * this.pitch.y };
  }

  /** Returns a cell's corners, clockwise. */
  polygon(cell: Cell): Point[] {
    const at = this.offset(cell);
    const corners = this.entry.polygons[Math.abs(cell[0] + cell[1]) % this.period] ?? [];
    return corners.map(([x, y]) => ({ x: at.x + x, y: at.y + y }));
  }

  centre(cell: Cell): Point {
    return mean(this.polygon(cell));
  }

  /**
   * Returns a shape's centre of mass. Unlike the middle of its box, this point turns with the
   * shape.
   */
  balance(cells: Cell[]): Point {
    return mean(cells.map((cell) => this.centre(cell)));
  }

  /** Returns the box around these cells, and caches it for that array. */
  box(cells: Cell[]): Box {
    const box = this.boxes.get(cells) ?? boundingBox(cells.flatMap((cell) => this.polygon(cell)));
    this.boxes.set(cells, box);
    return box;
  }

  /** Returns the offset from the middle of a shape's box to a point. */
  fromMiddle(cells: Cell[], { x, y }: Point): Point {
    const middle = centreOf(this.box(cells));
    return { x: x - middle.x, y: y - middle.y };
  }

  /** Returns the cell whose centre is nearest a point. */
  cellAt(point: Point): Cell {
    const cells = this.around(point, [0, -1]).filter((cell) => this.has(cell));
    return best(cells, (cell) => -distance(this.centre(cell), point)) as Cell;
  }

  /** Returns the allowed shift in rows and columns that comes nearest to an offset. */
  nearestShift(by: Point): Cell {
    const shifts = this.around(by, [1, 0]).filter((shift) => this.allows(shift));
    return best(shifts, (shift) => -distance(this.offset(shift), by)) as Cell;
  }

  /**
   * Returns where a pose takes a point, which is turned about the origin and then perhaps mirrored.
   */
  posed(point: Point, pose: number): Point {
    const { x, y } = rotated(point, (pose % this.turns) * this.degrees);
    return { x: pose < this.turns ? x : -x, y };
  }

  /**
   * Returns the positions near a point: its own row and column, with each of `steps` added to each.
   */
  private around({ x, y }: Point, steps: number[]): Cell[] {
    const [row, column] = [Math.floor(y / this.pitch.y), Math.floor(x / this.pitch.x)];
    return steps.flatMap((down) => steps.map((across): Cell => [row + down, column + across]));
  }
}

function boundingBox(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const ALL_GRIDS = GRIDS.map((entry) => new Grid(entry));
/** The square grid of the printed game. */
export const USUAL_GRID = ALL_GRIDS[0] as Grid;

/** Returns the grid with this name, or the usual grid for an unknown name. */
export function gridNamed(name: unknown): Grid {
  return ALL_GRIDS.find((grid) => grid.name === name) ?? USUAL_GRID;
}

/** Returns whether the grid with this name is filled with blocks, and not with flat tiles. */
export function hasLayers(name: unknown): boolean {
  return gridNamed(name).entry.layers > 0;
}
