/** What one finger does in the maker: it paints, rubs out, or carries a tile. */

import { MAX_TILES } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import {
  distance,
  includes,
  indexOf,
  minus,
  type Point,
  type Size,
  sizeOf,
} from "../../widgets/geometry";
import type { Sketch, SketchTile } from "./draft";
import {
  cellsUnder,
  laidAt,
  type Palette,
  picked,
  reposed,
  squaresOf,
  withPaint,
  withTile,
} from "./sketch";

const TAP_PIXELS = 10;

/** The grid keeps its size until the finger lifts. */
export interface Bench {
  sketch: Sketch;
  palette: Palette;
  grid: Size;
  /** Null outside the grid. */
  cellAt(point: Point): Cell | null;
}

export interface Stroke {
  sketch: Sketch;
  /** What comes of it if the finger lifts without having moved. */
  tapped: Sketch | null;
  /** The index of the tile in hand. */
  tile: number | null;
  /** That tile, while it is carried outside the grid. */
  afloat: { tile: SketchTile; at: Point } | null;
  move(to: Point): void;
}

export function strokeOnGrid(bench: Bench, from: Point): Stroke | null {
  const { sketch, palette, grid } = bench;
  const cell = bench.cellAt(from);
  if (!cell) return null;
  const index = sketch.tiles.findLastIndex((tile) => includes(cellsUnder(tile, palette), cell));
  const tile = sketch.tiles[index];
  if (!tile?.spot) return painting(bench, from, !includes(sketch.painted, cell));
  const square = indexOf(cellsUnder(tile, palette), cell);
  const tapped = withTile(sketch, index, reposed(tile, "turned", grid, palette, square));
  return carrying(bench, from, { tile, index, grip: minus(cell, tile.spot), tapped });
}

export function strokeFromPalette(bench: Bench, from: Point, name: string): Stroke | null {
  const { sketch, palette } = bench;
  const [tile, index] = [picked(name), sketch.tiles.length];
  if (index >= MAX_TILES) return null;
  const { width, height } = sizeOf(squaresOf(tile, palette));
  const grip: Cell = [Math.floor(height / 2), Math.floor(width / 2)];
  return carrying(bench, from, { tile, index, grip, tapped: withTile(sketch, index, tile) });
}

function painting(bench: Bench, from: Point, isOn: boolean): Stroke {
  let last = from;
  const stroke: Stroke = {
    sketch: bench.sketch,
    tapped: null,
    tile: null,
    afloat: null,
    // A quick finger jumps cells, so the whole way is painted.
    move(to) {
      const steps = Math.ceil(distance(last, to) / TAP_PIXELS) || 1;
      for (let step = 1; step <= steps; step++) {
        const part = (a: number, b: number) => a + ((b - a) * step) / steps;
        const cell = bench.cellAt({ x: part(last.x, to.x), y: part(last.y, to.y) });
        if (cell) stroke.sketch = withPaint(stroke.sketch, [cell], isOn);
      }
      last = to;
    },
  };
  stroke.move(from);
  return stroke;
}

interface Held {
  tile: SketchTile;
  index: number;
  grip: Cell;
  tapped: Sketch;
}

/** A tile that is let go outside the grid leaves the puzzle. */
function carrying(bench: Bench, from: Point, { tile, index, grip, tapped }: Held): Stroke {
  const { sketch, palette, grid } = bench;
  const stroke: Stroke = {
    sketch,
    tapped,
    tile: index,
    afloat: null,
    move(to) {
      if (stroke.tapped && distance(from, to) < TAP_PIXELS) return;
      stroke.tapped = null;
      const cell = bench.cellAt(to);
      const laid = cell && laidAt(tile, minus(cell, grip), grid, palette);
      stroke.sketch = withTile(sketch, index, laid);
      stroke.afloat = laid ? null : { tile, at: to };
    },
  };
  return stroke;
}
