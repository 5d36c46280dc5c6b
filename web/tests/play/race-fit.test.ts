import { expect, test, vi } from "vitest";
import { layOutBlocks, USUAL_REACH } from "../../src/blocks/layout";
import { FINGER_CELL } from "../../src/board/layout";
import type { Cell } from "../../src/engine/view";
import { hasRoomForRace, smallestSeat } from "../../src/play/race-fit";
import { cells } from "../board/samples";

const HARD_PUZZLE = {
  outline: cells(".xx./xxxx/.xxx").flatMap(([row, column]) =>
    [0, 1].map((layer): Cell => [row, column, layer]),
  ),
  tiles: 4,
  reach: USUAL_REACH,
  buttons: true,
  sets: true,
};

test.each([
  [375, 553],
  [390, 664],
  [667, 375],
  [744, 1133],
  [768, 1024],
  [820, 1180],
  [1024, 690],
  [1180, 700],
  [1180, 820],
  [1366, 1024],
])("on %i by %i, people race with blocks just if the cubes are large enough", (width, height) => {
  vi.stubGlobal("innerWidth", width);
  vi.stubGlobal("innerHeight", height);
  for (const length of [2, 4]) {
    const people = Array.from({ length }, () => ({ bot: null }));
    const { cell, trayCell } = layOutBlocks(smallestSeat(people), HARD_PUZZLE);
    const isLargeEnough = cell >= FINGER_CELL && trayCell >= FINGER_CELL / 2;
    expect(hasRoomForRace(people, "blocks"), `${length} people`).toBe(isLargeEnough);
  }
});
