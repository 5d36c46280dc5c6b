/** What is stored about My box. */

import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { MOST_OUTLINES } from "../../src/engine/box-catalogue";
import type { Cell } from "../../src/engine/view";
import { read, remove, write } from "../../src/platform/storage";
import {
  chooseBox,
  chosenBox,
  forgetOutline,
  keepCellSize,
  keepPaper,
  keptPaper,
  ownedBox,
  rememberOutline,
} from "../../src/store/box";

const FIXTURE = readFileSync("../tests/fixtures/box-1.json", "utf8");
// biome-ignore format: a row of cells reads better on one line
const CORNER: Cell[] = [[0, 0], [0, 1], [1, 0]];

const shifted = (cells: Cell[]) => cells.map(([row, column]): Cell => [row + 2, column + 3]);

beforeEach(() => remove("box"));

test("format 1 is read whole, and written back the same", () => {
  write("box", FIXTURE);
  expect(chosenBox()).toMatchObject({
    name: "family",
    grid: "blocks",
    tiles: ["BI2", "BL4", "BA4", "BB4", "BF5", "BL5", "BS5"],
    lost: ["BV3"],
    cell: null,
  });
  expect([keptPaper(), ownedBox("flat").cell]).toEqual(["letter", 18.25]);
  expect(ownedBox("flat").outlines.map((cells) => cells.length)).toEqual([9, 8]);
  keepPaper("letter");
  expect(read("box")).toBe(FIXTURE.trim());
});

test("each box keeps a cell size of its own, until it is forgotten", () => {
  keepCellSize("flat", 71.12 / 4);
  expect([ownedBox("flat").cell, ownedBox("blocks").cell]).toEqual([17.78, null]);
  keepCellSize("flat", null);
  expect(ownedBox("flat").cell).toBeNull();
});

test("an outline is remembered once, wherever it was painted, with the newest first", () => {
  for (const cells of [CORNER, [[4, 4]], [], shifted(CORNER).reverse()] as Cell[][]) {
    rememberOutline("flat", cells);
  }
  expect(ownedBox("flat").outlines).toEqual([CORNER, [[0, 0]]]);
  forgetOutline("flat", shifted(CORNER));
  expect(ownedBox("flat").outlines).toEqual([[[0, 0]]]);
});

test("a full list of outlines loses its oldest", () => {
  const outlines = Array.from({ length: MOST_OUTLINES + 1 }, (_, index): Cell[] => [
    [0, 0],
    [1 + (index % 10), Math.floor(index / 10)],
  ]);
  for (const cells of outlines) rememberOutline("blocks", cells);
  expect(ownedBox("blocks").outlines).toEqual(outlines.slice(1).reverse());
});

test.each(["", "{", "[]", "null", '{"chosen":"junior","flat":7}'])(
  "the damaged text %j counts as no box, and gives way to a choice",
  (text) => {
    write("box", text);
    expect(chosenBox()).toBeNull();
    chooseBox("flat");
    expect(chosenBox()?.tiles).toHaveLength(12);
  },
);

test("one damaged value costs nothing else", () => {
  write("box", FIXTURE.replace("18250", '"wide"').replace("..##/####/###.", "<b>"));
  const { lost, cell, outlines } = ownedBox("flat");
  expect([lost, cell, outlines.length]).toEqual([["I4"], null, 1]);
});
