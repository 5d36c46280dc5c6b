/** Changes to a puzzle in the making. They judge nothing: the engine says what it amounts to. */

import { MAX_COLUMNS, MAX_ROWS, MAX_TILES } from "../../engine/catalogue";
import type { Cell, PaletteTile, PuzzleView } from "../../engine/view";
import { unusual } from "../../store/settings";
import { clamp, includes, minus, plus, type Size, sizeOf } from "../../widgets/geometry";
import type { Sketch, SketchTile } from "./draft";

export type Palette = PaletteTile[];

const LEAST_GRID: Size = { width: 8, height: 6 };

export function squaresOf({ name, pose }: SketchTile, palette: Palette): Cell[] {
  return palette.find((tile) => tile.name === name)?.poses[pose]?.squares ?? [];
}

export function colourOf({ name }: SketchTile, palette: Palette): string {
  return palette.find((tile) => tile.name === name)?.colour ?? "none";
}

export function cellsUnder(tile: SketchTile, palette: Palette): Cell[] {
  const { spot } = tile;
  return spot ? squaresOf(tile, palette).map((square) => plus(square, spot)) : [];
}

/** What is painted, and what lies under a tile. */
export function outlineOf({ painted, tiles }: Sketch, palette: Palette): Cell[] {
  const all = [...painted, ...tiles.flatMap((tile) => cellsUnder(tile, palette))];
  return [...new Map(all.map((cell) => [String(cell), cell])).values()];
}

export function isBlank({ painted, tiles }: Sketch): boolean {
  return !painted.length && !tiles.length;
}

/** As the engine reads it: `.##/##.`. */
export function pictureOf(cells: Cell[]): string {
  if (!cells.length) return "";
  const { width, height } = sizeOf(cells);
  const row = (_: unknown, y: number) =>
    Array.from({ length: width }, (_, x) => (includes(cells, [y, x]) ? "#" : ".")).join("");
  return Array.from({ length: height }, row).join("/");
}

/** It grows, so that there is room below and to the right of the outline. */
export function gridFor(outline: Cell[]): Size {
  const { width, height } = sizeOf([[0, 0], ...outline]);
  return {
    width: clamp(width + 1, LEAST_GRID.width, MAX_COLUMNS),
    height: clamp(height + 1, LEAST_GRID.height, MAX_ROWS),
  };
}

export function withPaint(sketch: Sketch, cells: Cell[], isOn: boolean): Sketch {
  const others = sketch.painted.filter((cell) => !includes(cells, cell));
  return { ...sketch, painted: isOn ? [...others, ...cells] : others };
}

/** One past the last index adds it, and null takes it away. */
export function withTile(sketch: Sketch, index: number, tile: SketchTile | null): Sketch {
  const tiles = [...sketch.tiles];
  tiles.splice(index, 1, ...(tile ? [tile] : []));
  return tiles.length > MAX_TILES ? sketch : { ...sketch, tiles };
}

/** Pushed in, if it would stick out of the grid. */
export function laidAt(tile: SketchTile, [row, column]: Cell, grid: Size, palette: Palette) {
  const { width, height } = sizeOf(squaresOf(tile, palette));
  const spot: Cell = [clamp(row, 0, grid.height - height), clamp(column, 0, grid.width - width)];
  return { ...tile, spot };
}

/** It turns about this square, so that the finger that tapped is still on it. */
export function reposed(
  tile: SketchTile,
  how: "turned" | "flipped",
  grid: Size,
  palette: Palette,
  square = Math.floor(squaresOf(tile, palette).length / 2),
) {
  const pose = palette.find(({ name }) => name === tile.name)?.poses[tile.pose]?.[how] ?? 0;
  const moved = { ...tile, pose };
  const [pivot, within] = [cellsUnder(tile, palette)[square], squaresOf(moved, palette)[square]];
  return pivot && within ? laidAt(moved, minus(pivot, within), grid, palette) : tile;
}

export function picked(name: string): SketchTile {
  return { name, pose: 0, spot: null };
}

/** In the middle of the grid, if it is small. */
export function sketchOf({ outline, tiles, twist }: PuzzleView): Sketch {
  const { width, height } = sizeOf(outline);
  const margin = (room: number, size: number) => Math.max(0, Math.floor((room - size) / 2));
  const shift: Cell = [margin(LEAST_GRID.height, height), margin(LEAST_GRID.width, width)];
  return {
    painted: outline.map((cell) => plus(cell, shift)),
    tiles: tiles.map(({ name }) => picked(name)),
    ...unusual({ twist }),
  };
}
