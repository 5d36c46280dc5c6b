/** The easel is the rectangle of grid cells on which an outline is painted. */

import { MAX_COLUMNS, MAX_ROWS } from "../engine/catalogue";
import type { Cell } from "../engine/view";
import { type Box, best, clamp, distance, type Point, plus, type Size, sizeOf } from "./geometry";
import type { Grid } from "./grid";

/** An easel's usual size is in grid units, so that cells are equally easy to hit on every grid. */
const USUAL_SIZE: Size = { width: 8, height: 6 };

export class Easel {
  readonly cells: Cell[];
  readonly box: Box;
  /** The size in columns and rows. */
  private readonly size: Size;

  /**
   * Makes an easel with spare room below and to the right of the outline, up to the largest size.
   * It is at least as large as `least`, which is in grid units.
   */
  constructor(
    readonly grid: Grid,
    outline: Cell[] = [],
    least = USUAL_SIZE,
  ) {
    const { pitch, period } = grid;
    const used = sizeOf([[0, 0], ...outline]);
    const largest = maxEaselSize(grid);
    const columns = Math.round(least.width / pitch.x) - (period - 1);
    this.size = {
      width: clamp(used.width + period, columns, largest.width),
      height: clamp(used.height + 1, Math.round(least.height / pitch.y), largest.height),
    };
    this.cells = allPositions(this.size).filter((cell) => grid.has(cell));
    this.box = grid.box(this.cells);
  }

  /**
   * Returns the spot nearest to `target` at which the shape lines up with the grid and stays on the
   * easel.
   */
  spotFor(shape: Cell[], target: Point): Cell {
    const { grid, size } = this;
    const { width, height } = sizeOf(shape);
    const room = { width: size.width - width + 1, height: size.height - height + 1 };
    const spots = allPositions(room).filter((spot) => grid.allows(spot));
    return best(spots, (spot) => -distance(grid.offset(spot), target)) ?? [0, 0];
  }

  /**
   * Returns the shape moved to the middle of the easel. A shape that is too large stays in the
   * corner.
   */
  centred(shape: Cell[]): Cell[] {
    const { width, height } = sizeOf(shape);
    const margin = (room: number) => Math.max(0, Math.floor(room / 2));
    const [top, left] = [margin(this.size.height - height), margin(this.size.width - width)];
    const spot = this.spotFor(shape, this.grid.offset([top, left]));
    return shape.map((cell) => plus(cell, spot));
  }

  /** Returns the cell that an arrow key leads to from the given cell, staying on the easel. */
  step([row, column]: Cell, [down, across]: Cell): Cell {
    const newRow = clamp(row + down, 0, this.size.height - 1);
    // The fractions break ties on grids with staggered rows: a sideways step always reaches the
    // next cell, and steps up or down zigzag instead of drifting to one side.
    const aim = column + across * 1.25 + (row % 2 ? -0.1 : 0.1);
    const inRow = this.cells.filter(([each]) => each === newRow);
    return best(inRow, ([, each]) => -Math.abs(each - aim)) as Cell;
  }
}

/**
 * Returns the largest easel in columns and rows. It allows for the widest outline having to begin
 * in the second column.
 */
export function maxEaselSize(grid: Grid): Size {
  const columnsToACell = grid.has([0, 1]) ? 1 : grid.period;
  return { width: MAX_COLUMNS * columnsToACell + grid.period - 1, height: MAX_ROWS };
}

/** Returns every [row, column] of a rectangle of this size, row by row. */
function allPositions({ width, height }: Size): Cell[] {
  const inRow = (row: number) => Array.from({ length: width }, (_, column): Cell => [row, column]);
  return Array.from({ length: height }, (_, row) => inRow(row)).flat();
}
