/**
 * Which cards to print. The tab keeps these choices, so that after a reload or Back the same cards
 * are there, and their answers can still be printed.
 */

import { PRINT_LAYERS } from "../../engine/box-catalogue";
import { type Layout, LEVELS, PRINT_COUNTS, USUAL_LEVEL } from "../../engine/catalogue";
import type { Level } from "../../engine/view";
import { randomWord } from "../../platform/random";
import { members, readForTab, writeForTab } from "../../platform/storage";
import { fitted } from "../../store/layout";
import { gridNamed, USUAL_GRID } from "../../widgets/grid";
import { FLAT_GRIDS } from "../../widgets/grid-choice";

export interface Choices {
  seed: string;
  level: Level;
  count: number;
  /** The grid of the tiles to cut out. A box has a grid of its own. */
  grid: string;
  layers: number;
}

const KEY = "print";
const LAYOUT: Layout = {
  kind: "object",
  members: {
    seed: { kind: "text", pattern: "\\w+", usual: randomWord() },
    level: { kind: "choice", options: LEVELS, usual: USUAL_LEVEL },
    count: { kind: "choice", options: PRINT_COUNTS, usual: 4 },
    grid: { kind: "choice", options: FLAT_GRIDS.map(({ name }) => name), usual: USUAL_GRID.name },
    layers: { kind: "choice", options: PRINT_LAYERS, usual: gridNamed("blocks").entry.layers },
  },
};

export const choices = fitted<Choices>(LAYOUT, members(readForTab(KEY)));

export function keepChoices(changed: Partial<Choices> = {}): void {
  writeForTab(KEY, JSON.stringify(Object.assign(choices, changed)));
}

// The first seed is random, so it must be kept even if nothing is changed.
keepChoices();
