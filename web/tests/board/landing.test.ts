import { expect, test } from "vitest";
import {
  boxAt,
  cellAt,
  landing,
  middleSquare,
  pivoted,
  shownSpot,
  spotOver,
  withinReach,
  withinSeat,
} from "../../src/board/landing";
import { cells, LAYOUT, OUTLINE, pose } from "./samples";

const BAR = cells("xxx");

/** Lets go of a bar of three that fits at [0, 0], with its corner at this row and column. */
function drop(row: number, column: number) {
  const centre = { x: 175 + 50 * column, y: 125 + 50 * row };
  return landing(centre, [pose("xxx", [[0, 0]])], [0], OUTLINE, LAYOUT).spot;
}

test("pixels and cells convert both ways, also outside the outline", () => {
  expect(cellAt({ x: 149, y: 150 }, LAYOUT)).toEqual([1, 0]);
  expect(cellAt({ x: 99, y: 49 }, LAYOUT)).toEqual([-2, -1]);
  expect(boxAt([-1, 2], BAR, LAYOUT)).toEqual({ x: 200, y: 50, width: 150, height: 50 });
});

test("a place that fits draws a tile in from 0.6 of a cell, and no further", () => {
  expect(drop(0.59, 0)).toEqual([0, 0]);
  expect(drop(0.61, 0)).toEqual([1, 0]);
});

test("a tile lies loose anywhere on the card, and nowhere in the tray", () => {
  expect(drop(5.2, 3.7)).toEqual([5, 4]);
  expect(drop(1, 10)).toBeNull();
});

test("a tile that touches the outline stays, though its middle is off the card", () => {
  const narrow = { ...LAYOUT, card: { ...LAYOUT.card, width: 310 } };
  expect(landing({ x: 325, y: 125 }, [pose("xxx")], [0], OUTLINE, narrow).spot).toEqual([0, 3]);
  expect(landing({ x: 375, y: 125 }, [pose("xxx")], [0], OUTLINE, narrow).spot).toBeNull();
});

test("no part of a tile leaves the seat, lying, held or tilted", () => {
  expect(withinSeat([-9, -9], BAR, LAYOUT)).toEqual([-2, -2]);
  expect(withinSeat([99, 99], BAR, LAYOUT)).toEqual([7, 15]);
  expect(withinReach({ x: 2000, y: -50 }, BAR, 0, LAYOUT)).toEqual({ x: 925, y: 25 });
  expect(withinReach({ x: 700, y: -50 }, BAR, -45, LAYOUT).y).toBeCloseTo(100 * Math.SQRT1_2);
});

test("in a seat that has shrunk, a tile is drawn nearer unless it touches the outline", () => {
  const shrunk = { ...LAYOUT, field: { ...LAYOUT.field, x: 10 } };
  expect(shownSpot([0, -2], BAR, OUTLINE, shrunk)).toEqual([0, -2]);
  expect(shownSpot([-1, -2], BAR, OUTLINE, shrunk)).toEqual([-1, 0]);
});

test("a turn keeps the touched square in place, or at the edge another under the finger", () => {
  expect(pivoted(cells("x/x/x"), 2, [1, 1], LAYOUT)).toEqual([-1, 1]);
  expect(pivoted(cells("x/x/x"), 2, [-1, 1], LAYOUT)).toEqual([-2, 1]);
});

test("of two middle squares, the first in reading order counts", () => {
  expect(middleSquare(LAYOUT.grid, cells("xxx"))).toBe(1);
  expect(middleSquare(LAYOUT.grid, cells("xxxx").reverse())).toBe(2);
});

test("a tap on a cell prefers a spot that covers it and fits", () => {
  expect(spotOver([0, 0], pose("xxx", [[0, 0]]), LAYOUT)).toEqual([0, 0]);
  expect(spotOver([1, 0], pose("xxx", [[0, 0]]), LAYOUT)).toEqual([1, -1]);
});
