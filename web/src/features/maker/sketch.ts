/**
 * Pure functions that read and change a sketch. Only the engine judges whether a sketch can be
 * played.
 */

import { MAX_TILES } from "../../engine/catalogue";
import type { Cell, PaletteTile, PuzzleView } from "../../engine/view";
import { unusual } from "../../store/settings";
import { Easel } from "../../widgets/easel";
import { distance, minus, plus } from "../../widgets/geometry";
import { gridNamed } from "../../widgets/grid";
import { BLANK, type Sketch, type SketchTile } from "./draft";

/** The tiles that a sketch can use, with their colours and the shape of each pose. */
export type Palette = PaletteTile[];

/** Returns the cells of a tile's shape in its current pose, before it is moved to its spot. */
export function squaresOf({ name, pose }: SketchTile, palette: Palette): Cell[] {
  return palette.find((tile) => tile.name === name)?.poses[pose]?.squares ?? [];
}

export function colourOf({ name }: SketchTile, palette: Palette): string {
  return palette.find((tile) => tile.name === name)?.colour ?? "none";
}

/** Returns the cells that a tile covers, or none if the tile is not on the grid. */
export function cellsUnder(tile: SketchTile, palette: Palette): Cell[] {
  const { spot } = tile;
  return spot ? squaresOf(tile, palette).map((square) => plus(square, spot)) : [];
}

/** Returns the puzzle's outline: every cell that is painted or lies under a tile, each once. */
export function outlineOf({ painted, tiles }: Sketch, palette: Palette): Cell[] {
  const all = [...painted, ...tiles.flatMap((tile) => cellsUnder(tile, palette))];
  return [...new Map(all.map((cell) => [String(cell), cell])).values()];
}

export function isBlank({ painted, tiles }: Sketch): boolean {
  return !painted.length && !tiles.length;
}

export function blankSketch(grid: string | undefined, twist?: string): Sketch {
  return { ...BLANK, ...unusual({ grid, twist }) };
}

/**
 * Returns the sketch with the tile at `index` replaced, or removed if `tile` is null. The index
 * after the last adds the tile, unless the sketch is full.
 */
export function withTile(sketch: Sketch, index: number, tile: SketchTile | null): Sketch {
  const tiles = [...sketch.tiles];
  tiles.splice(index, 1, ...(tile ? [tile] : []));
  return tiles.length > MAX_TILES ? sketch : { ...sketch, tiles };
}

/**
 * Returns the tile turned or flipped about its cell number `square`, so that the finger that tapped
 * is still on it. If the grid does not let that cell stay in place, the nearest cell of the tile
 * that can takes its place. The choice is always the same, so a full circle brings the tile back.
 */
export function turnedOrFlipped(
  tile: SketchTile,
  how: "turned" | "flipped",
  easel: Easel,
  palette: Palette,
  square = Math.floor(squaresOf(tile, palette).length / 2),
): SketchTile {
  const { grid } = easel;
  const pose = palette.find(({ name }) => name === tile.name)?.poses[tile.pose]?.[how] ?? 0;
  const pivot = cellsUnder(tile, palette)[square];
  const unturned = squaresOf(unplacedTile(tile.name), palette);
  if (!pivot) return tile;
  const squares = squaresOf({ ...tile, pose }, palette);
  const centre = (index: number) => grid.centre(unturned[index] as Cell);
  // Each shift puts one cell of the new pose on the pivot. Cells near the tapped one come first.
  const shifts = squares
    .map((cell, index) => ({
      by: minus(pivot, cell),
      away: distance(centre(index), centre(square)),
    }))
    .sort((a, b) => a.away - b.away);
  const by = shifts.find((shift) => grid.allows(shift.by))?.by ?? pivot;
  return { ...tile, pose, spot: easel.spotFor(squares, grid.offset(by)) };
}

/** Returns a tile that is picked for the puzzle but does not lie on the grid. */
export function unplacedTile(name: string): SketchTile {
  return { name, pose: 0, spot: null };
}

/** Returns a sketch of a finished puzzle, with its outline centred and its tiles off the grid. */
export function sketchOf({ grid, outline, tiles, twist }: PuzzleView): Sketch {
  return {
    ...blankSketch(grid, twist),
    painted: new Easel(gridNamed(grid)).centred(outline),
    tiles: tiles.map(({ name }) => unplacedTile(name)),
  };
}
