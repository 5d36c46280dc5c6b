/** The puzzle maker's work, as it is stored after every change. */

import { MAX_COLUMNS, MAX_PUZZLES, MAX_ROWS, MAX_TILES } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import { members, read, write } from "../../platform/storage";
import { isNewerThan } from "../../store/newer-formats";
import { unusual } from "../../store/settings";

const FORMAT = 2;
const POSES = 8;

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

function readSketch({ painted, tiles, twist }: Record<string, unknown>): Sketch {
  return {
    painted: Array.isArray(painted) ? painted.filter(isCell) : [],
    tiles: list(tiles, MAX_TILES).map(({ name, pose, spot }) => ({
      name: String(name),
      pose: isBelow(POSES, pose) ? pose : 0,
      spot: isCell(spot) ? spot : null,
    })),
    ...unusual({ twist }),
  };
}

function list(value: unknown, most: number): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter((each) => each instanceof Object).slice(0, most) : [];
}

function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && isBelow(MAX_ROWS, value[0]) && isBelow(MAX_COLUMNS, value[1]);
}

function isBelow(limit: number, value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit;
}
