/** The puzzle maker's work, as it is stored after every change. */

import { DRAFT_FORMAT, DRAFT_LAYOUT } from "../../engine/teaching-catalogue";
import type { Cell } from "../../engine/view";
import { members, read, write } from "../../platform/storage";
import { fitted } from "../../store/layout";
import { isNewerThan } from "../../store/newer-formats";
import { maxEaselSize } from "../../widgets/easel";
import { gridNamed } from "../../widgets/grid";

export interface SketchTile {
  name: string;
  pose: number;
  /**
   * Where the tile lies on the grid, adding its cells to the outline. Null if it is only picked.
   */
  spot: Cell | null;
}

/** One puzzle in the making. */
export interface Sketch {
  painted: Cell[];
  tiles: SketchTile[];
  /** The grid's name. Left out for the square grid. */
  grid?: string;
  /** The twist's name. Left out for a puzzle with no twist. */
  twist?: string;
}

/** The set of puzzles being made, and the index of the puzzle on the grid. */
export interface Draft {
  sketches: Sketch[];
  current: number;
}

export const BLANK: Sketch = { painted: [], tiles: [] };

/**
 * Returns whether a newer release stored the draft. Such a draft is neither read nor overwritten.
 */
export function isDraftNewer(): boolean {
  return isNewerThan(DRAFT_FORMAT, "draft");
}

/** Returns a draft with at least one sketch. Whatever is damaged in it is left out. */
export function readDraft(): Draft {
  const stored = isDraftNewer() ? {} : members(read("draft"));
  const { sketches, current } = fitted<Draft>(DRAFT_LAYOUT, stored);
  return {
    sketches: sketches.length ? sketches.map(clippedToEasel) : [BLANK],
    current: current < sketches.length ? current : 0,
  };
}

/** Stores the draft, unless that would overwrite a draft from a newer release. */
export function storeDraft(draft: Draft): void {
  if (!isDraftNewer()) write("draft", JSON.stringify({ format: DRAFT_FORMAT, ...draft }));
}

/**
 * Returns the sketch without painted cells that are off the largest easel. A tile whose spot is
 * invalid is taken off the grid but stays picked.
 */
function clippedToEasel(sketch: Sketch): Sketch {
  const grid = gridNamed(sketch.grid);
  const { width, height } = maxEaselSize(grid);
  const isWithin = ([row, column]: Cell) =>
    row >= 0 && row < height && column >= 0 && column < width;
  const isSpot = (spot: Cell | null) => spot !== null && isWithin(spot) && grid.allows(spot);
  return {
    ...sketch,
    painted: sketch.painted.filter((cell) => isWithin(cell) && grid.has(cell)),
    tiles: sketch.tiles.map((tile) => (isSpot(tile.spot) ? tile : { ...tile, spot: null })),
  };
}
