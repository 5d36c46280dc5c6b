/** The part of a grid that is there to paint on. */

import { MAX_COLUMNS, MAX_ROWS } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import {
  type Box,
  best,
  clamp,
  distance,
  type Point,
  plus,
  type Size,
  sizeOf,
} from "../../widgets/geometry";
import type { Grid } from "../../widgets/grid";

/** In a grid's lengths, so that cells are as easy to hit on each. */
const LEAST: Size = { width: 8, height: 6 };

export class Easel {
  readonly cells: Cell[];
  readonly box: Box;
  /** In rows and columns. */
  private readonly size: Size;

  /** It grows, so that there is room below and to the right of the outline. */
  constructor(
    readonly grid: Grid,
    outline: Cell[] = [],
  ) {
    const { pitch, period } = grid;
    const [used, most] = [sizeOf([[0, 0], ...outline]), largestEasel(grid)];
    const columns = Math.round(LEAST.width / pitch.x) - (period - 1);
    this.size = {
      width: clamp(used.width + period, columns, most.width),
      height: clamp(used.height + 1, Math.round(LEAST.height / pitch.y), most.height),
    };
    this.cells = places(this.size).filter((cell) => grid.has(cell));
    this.box = grid.box(this.cells);
  }

  /** The shift nearest to this that the grid allows, and with which nothing sticks out. */
  spotFor(shape: Cell[], by: Point): Cell {
    const { grid, size } = this;
    const { width, height } = sizeOf(shape);
    const room = { width: size.width - width + 1, height: size.height - height + 1 };
    const spots = places(room).filter((spot) => grid.allows(spot));
    return best(spots, (spot) => -distance(grid.offset(spot), by)) ?? [0, 0];
  }

  /** A shape that is larger than the easel stays in the corner. */
  centred(shape: Cell[]): Cell[] {
    const { width, height } = sizeOf(shape);
    const margin = (room: number) => Math.max(0, Math.floor(room / 2));
    const [top, left] = [margin(this.size.height - height), margin(this.size.width - width)];
    const spot = this.spotFor(shape, this.grid.offset([top, left]));
    return shape.map((cell) => plus(cell, spot));
  }

  /** Where an arrow key leads. Through staggered rows it zigzags, and so keeps its column. */
  step([row, column]: Cell, [down, across]: Cell): Cell {
    const to = clamp(row + down, 0, this.size.height - 1);
    const aim = column + across * 1.25 + (row % 2 ? -0.1 : 0.1);
    const inRow = this.cells.filter(([each]) => each === to);
    return best(inRow, ([, each]) => -Math.abs(each - aim)) as Cell;
  }
}

/** In rows and columns. The widest outline may have to begin in the second column. */
export function largestEasel(grid: Grid): Size {
  const columnsToACell = grid.has([0, 1]) ? 1 : grid.period;
  return { width: MAX_COLUMNS * columnsToACell + grid.period - 1, height: MAX_ROWS };
}

function places({ width, height }: Size): Cell[] {
  const inRow = (row: number) => Array.from({ length: width }, (_, column): Cell => [row, column]);
  return Array.from({ length: height }, (_, row) => inRow(row)).flat();
}
