/** The puzzle maker's work, as it is stored after every change. */

import { DRAFT_FORMAT, DRAFT_LAYOUT } from "../../engine/teaching-catalogue";
import type { Cell } from "../../engine/view";
import { members, read, write } from "../../platform/storage";
import { fitted } from "../../store/layout";
import { isNewerThan } from "../../store/newer-formats";
import { gridNamed } from "../../widgets/grid";
import { largestEasel } from "./easel";

export interface SketchTile {
  name: string;
  pose: number;
  /** Null for one that is only picked. One that lies on the grid is part of the outline. */
  spot: Cell | null;
}

/** One puzzle in the making. */
export interface Sketch {
  painted: Cell[];
  tiles: SketchTile[];
  /** Left out for the usual one. */
  grid?: string;
  /** Left out for a plain one. */
  twist?: string;
}

export interface Draft {
  sketches: Sketch[];
  current: number;
}

export const BLANK: Sketch = { painted: [], tiles: [] };

export function isDraftNewer(): boolean {
  return isNewerThan(DRAFT_FORMAT, "draft");
}

/** Returns a draft with at least one sketch. Whatever is damaged in it is left out. */
export function readDraft(): Draft {
  const stored = isDraftNewer() ? {} : members(read("draft"));
  const { sketches, current } = fitted<Draft>(DRAFT_LAYOUT, stored);
  return {
    sketches: sketches.length ? sketches.map(onTheEasel) : [BLANK],
    current: current < sketches.length ? current : 0,
  };
}

export function storeDraft(draft: Draft): void {
  if (!isDraftNewer()) write("draft", JSON.stringify({ format: DRAFT_FORMAT, ...draft }));
}

/** Returns the sketch without whatever lies where the easel has no cell to draw it on. */
function onTheEasel(sketch: Sketch): Sketch {
  const grid = gridNamed(sketch.grid);
  const { width, height } = largestEasel(grid);
  const isWithin = ([row, column]: Cell) =>
    row >= 0 && row < height && column >= 0 && column < width;
  const isSpot = (spot: Cell | null) => spot !== null && isWithin(spot) && grid.allows(spot);
  return {
    ...sketch,
    painted: sketch.painted.filter((cell) => isWithin(cell) && grid.has(cell)),
    tiles: sketch.tiles.map((tile) => (isSpot(tile.spot) ? tile : { ...tile, spot: null })),
  };
}
