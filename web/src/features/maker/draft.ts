/** The puzzle maker's work, as it is stored after every change. */

import { MAX_PUZZLES, MAX_TILES } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import { members, read, write } from "../../platform/storage";
import { isNewerThan } from "../../store/newer-formats";
import { unusual } from "../../store/settings";
import { gridNamed } from "../../widgets/grid";
import { largestEasel } from "./easel";

const FORMAT = 3;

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
  return isNewerThan(FORMAT, "draft");
}

/** It has at least one sketch. What cannot be used of a damaged one is left out. */
export function readDraft(): Draft {
  const stored = isDraftNewer() ? {} : members(read("draft"));
  const sketches = list(stored.sketches, MAX_PUZZLES).map(readSketch);
  const current = isBelow(sketches.length, stored.current) ? stored.current : 0;
  return { sketches: sketches.length ? sketches : [BLANK], current };
}

export function storeDraft(draft: Draft): void {
  if (!isDraftNewer()) write("draft", JSON.stringify({ format: FORMAT, ...draft }));
}

function readSketch(stored: Record<string, unknown>): Sketch {
  const { painted, tiles } = stored;
  const grid = gridNamed(stored.grid);
  const { width, height } = largestEasel(grid);
  const isPlace = (value: unknown): value is Cell =>
    Array.isArray(value) && isBelow(height, value[0]) && isBelow(width, value[1]);
  return {
    painted: Array.isArray(painted) ? painted.filter(isPlace).filter((cell) => grid.has(cell)) : [],
    tiles: list(tiles, MAX_TILES).map(({ name, pose, spot }) => ({
      name: String(name),
      pose: isBelow(2 * grid.turns, pose) ? pose : 0,
      spot: isPlace(spot) && grid.allows(spot) ? spot : null,
    })),
    ...unusual(stored),
  };
}

function list(value: unknown, most: number): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter((each) => each instanceof Object).slice(0, most) : [];
}

function isBelow(limit: number, value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
}
