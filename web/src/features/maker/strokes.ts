/** What one finger does in the maker: it paints, rubs out, or carries a tile. */

import { MAX_TILES } from "../../engine/catalogue";
import { centreOf, distance, includes, indexOf, type Point } from "../../widgets/geometry";
import type { Sketch, SketchTile } from "./draft";
import type { Easel } from "./easel";
import {
  cellsUnder,
  type Palette,
  picked,
  reposed,
  squaresOf,
  withPaint,
  withTile,
} from "./sketch";

const TAP_PIXELS = 10;

/** The easel keeps its size until the finger lifts. */
export interface Bench {
  sketch: Sketch;
  palette: Palette;
  easel: Easel;
  /** From the screen into the grid's lengths. Null outside the easel. */
  onEasel(point: Point): Point | null;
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
  const { sketch, palette, easel } = bench;
  const point = bench.onEasel(from);
  if (!point) return null;
  const cell = easel.grid.cellAt(point);
  const index = sketch.tiles.findLastIndex((tile) => includes(cellsUnder(tile, palette), cell));
  const tile = sketch.tiles[index];
  if (!tile?.spot) return painting(bench, from, !includes(sketch.painted, cell));
  const square = indexOf(cellsUnder(tile, palette), cell);
  const tapped = withTile(sketch, index, reposed(tile, "turned", easel, palette, square));
  const grip = between(easel.grid.offset(tile.spot), point);
  return carrying(bench, from, { tile, index, grip, tapped });
}

export function strokeFromPalette(bench: Bench, from: Point, name: string): Stroke | null {
  const { sketch, palette } = bench;
  const [tile, index] = [picked(name), sketch.tiles.length];
  if (index >= MAX_TILES) return null;
  const { grid } = bench.easel;
  const grip = grid.centre(grid.cellAt(centreOf(grid.box(squaresOf(tile, palette)))));
  return carrying(bench, from, { tile, index, grip, tapped: withTile(sketch, index, tile) });
}

function painting(bench: Bench, from: Point, isOn: boolean): Stroke {
  const { grid, cells } = bench.easel;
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
        const point = bench.onEasel({ x: part(last.x, to.x), y: part(last.y, to.y) });
        const cell = point && grid.cellAt(point);
        if (cell && includes(cells, cell)) stroke.sketch = withPaint(stroke.sketch, [cell], isOn);
      }
      last = to;
    },
  };
  stroke.move(from);
  return stroke;
}

function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

interface Held {
  tile: SketchTile;
  index: number;
  /** Where the finger is on it. */
  grip: Point;
  tapped: Sketch;
}

/** A tile that is let go outside the grid leaves the puzzle. */
function carrying(bench: Bench, from: Point, { tile, index, grip, tapped }: Held): Stroke {
  const { sketch, palette, easel } = bench;
  const stroke: Stroke = {
    sketch,
    tapped,
    tile: index,
    afloat: null,
    move(to) {
      if (stroke.tapped && distance(from, to) < TAP_PIXELS) return;
      stroke.tapped = null;
      const point = bench.onEasel(to);
      const spot = point && easel.spotFor(squaresOf(tile, palette), between(grip, point));
      const laid = spot && { ...tile, spot };
      stroke.sketch = withTile(sketch, index, laid);
      stroke.afloat = laid ? null : { tile, at: to };
    },
  };
  return stroke;
}
