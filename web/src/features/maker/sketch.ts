/** Changes to a puzzle in the making. They judge nothing: the engine says what it amounts to. */

import { MAX_TILES } from "../../engine/catalogue";
import type { Cell, PaletteTile, PuzzleView } from "../../engine/view";
import { unusual } from "../../store/settings";
import { distance, includes, minus, plus } from "../../widgets/geometry";
import { gridNamed } from "../../widgets/grid";
import { BLANK, type Sketch, type SketchTile } from "./draft";
import { Easel } from "./easel";

export type Palette = PaletteTile[];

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

export function blankOn(grid: string | undefined, twist?: string): Sketch {
  return { ...BLANK, ...unusual({ grid, twist }) };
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

/**
 * It turns about this square, so that the finger that tapped is still on it. Where the turned
 * square cannot lie there, a neighbour does: always the same, so that a full circle brings it back.
 */
export function reposed(
  tile: SketchTile,
  how: "turned" | "flipped",
  easel: Easel,
  palette: Palette,
  square = Math.floor(squaresOf(tile, palette).length / 2),
): SketchTile {
  const { grid } = easel;
  const pose = palette.find(({ name }) => name === tile.name)?.poses[tile.pose]?.[how] ?? 0;
  const [pivot, unturned] = [
    cellsUnder(tile, palette)[square],
    squaresOf(picked(tile.name), palette),
  ];
  if (!pivot) return tile;
  const squares = squaresOf({ ...tile, pose }, palette);
  const centre = (index: number) => grid.centre(unturned[index] as Cell);
  const shifts = squares
    .map((cell, index) => ({
      by: minus(pivot, cell),
      away: distance(centre(index), centre(square)),
    }))
    .sort((a, b) => a.away - b.away);
  const by = shifts.find((shift) => grid.allows(shift.by))?.by ?? pivot;
  return { ...tile, pose, spot: easel.spotFor(squares, grid.offset(by)) };
}

export function picked(name: string): SketchTile {
  return { name, pose: 0, spot: null };
}

export function sketchOf({ grid, outline, tiles, twist }: PuzzleView): Sketch {
  return {
    ...blankOn(grid, twist),
    painted: new Easel(gridNamed(grid)).centred(outline),
    tiles: tiles.map(({ name }) => picked(name)),
  };
}
