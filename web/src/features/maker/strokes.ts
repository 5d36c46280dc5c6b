/** The maker's strokes, each of which paints cells, erases cells, or moves a tile. */

import { MAX_TILES } from "../../engine/catalogue";
import { PaintStroke, type Stroke, type Surface } from "../../widgets/easel-strokes";
import { centreOf, distance, includes, indexOf, type Point } from "../../widgets/geometry";
import type { Sketch, SketchTile } from "./draft";
import {
  cellsUnder,
  type Palette,
  squaresOf,
  turnedOrFlipped,
  unplacedTile,
  withTile,
} from "./sketch";

/** A pointer that moves less than this has tapped, not dragged. */
const TAP_PIXELS = 10;

/** The maker as it was when a stroke began. */
export interface StrokeContext extends Surface {
  sketch: Sketch;
  palette: Palette;
}

export interface SketchStroke extends Stroke {
  /** The sketch with the stroke so far applied. */
  sketch: Sketch;
  /** The sketch that results if the stroke is a tap. Null once it is a drag, and when painting. */
  tapped: Sketch | null;
  /** The index of the tile being moved. */
  tile: number | null;
  /** The tile being moved and its point on the screen, while it is outside the grid. */
  floating: { tile: SketchTile; at: Point } | null;
}

/**
 * Starts a stroke at a point on the screen. On a tile it drags the tile, or turns it if tapped.
 * Elsewhere it paints, or erases if the first cell is painted. Returns null outside the easel.
 */
export function strokeOnGrid(context: StrokeContext, from: Point): SketchStroke | null {
  const { sketch, palette, easel } = context;
  const point = context.toEaselPoint(from);
  if (!point) return null;
  const cell = easel.grid.cellAt(point);
  const index = sketch.tiles.findLastIndex((tile) => includes(cellsUnder(tile, palette), cell));
  const tile = sketch.tiles[index];
  if (!tile?.spot) return paintStroke(context, from);
  const square = indexOf(cellsUnder(tile, palette), cell);
  const tapped = withTile(sketch, index, turnedOrFlipped(tile, "turned", easel, palette, square));
  const grip = vectorBetween(easel.grid.offset(tile.spot), point);
  return tileStroke(context, from, { tile, index, grip, tapped });
}

/**
 * Starts dragging a new tile from the palette, held by its middle cell. A tap only picks the tile.
 * Returns null if the sketch has no room for another tile.
 */
export function strokeFromPalette(
  context: StrokeContext,
  from: Point,
  name: string,
): SketchStroke | null {
  const { sketch, palette } = context;
  const [tile, index] = [unplacedTile(name), sketch.tiles.length];
  if (index >= MAX_TILES) return null;
  const { grid } = context.easel;
  const grip = grid.centre(grid.cellAt(centreOf(grid.box(squaresOf(tile, palette)))));
  return tileStroke(context, from, { tile, index, grip, tapped: withTile(sketch, index, tile) });
}

/** Returns a stroke that paints, or erases, every cell that the pointer passes over. */
function paintStroke(context: StrokeContext, from: Point): SketchStroke {
  const paint = new PaintStroke(context, context.sketch.painted, from);
  return {
    get sketch() {
      return { ...context.sketch, painted: paint.painted };
    },
    tapped: null,
    tile: null,
    floating: null,
    move: (to) => paint.move(to),
  };
}

function vectorBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

interface HeldTile {
  tile: SketchTile;
  index: number;
  /** Where the pointer holds the tile, in grid units from the tile's spot. */
  grip: Point;
  tapped: Sketch;
}

/**
 * Returns a stroke that drags a tile, snapping it to the grid. Dropped outside, the tile is
 * removed.
 */
function tileStroke(
  context: StrokeContext,
  from: Point,
  { tile, index, grip, tapped }: HeldTile,
): SketchStroke {
  const { sketch, palette, easel } = context;
  const stroke: SketchStroke = {
    sketch,
    tapped,
    tile: index,
    floating: null,
    move(to) {
      if (stroke.tapped && distance(from, to) < TAP_PIXELS) return;
      stroke.tapped = null;
      const point = context.toEaselPoint(to);
      const spot = point && easel.spotFor(squaresOf(tile, palette), vectorBetween(grip, point));
      const laid = spot && { ...tile, spot };
      stroke.sketch = withTile(sketch, index, laid);
      stroke.floating = laid ? null : { tile, at: to };
    },
  };
  return stroke;
}
