import { expect, test } from "vitest";
import { wheelFilter } from "../../src/board/mouse";

function turns(deltas: number[], gapMs: number): number {
  const isNewTurn = wheelFilter();
  return deltas.filter((delta, index) => isNewTurn(delta, index * gapMs)).length;
}

test.each([
  ["each notch of a wheel, however fast", [100, 100, 100, 100], 10, 4],
  ["one swipe on a touchpad once", [2, 9, 60, 80, 55, 20, 4, 4, 1], 16, 1],
  ["each of some small steps with pauses between", [4, 4, 4], 100, 3],
  ["again when a swipe changes direction", [5, 20, -5, -20], 16, 2],
  ["twice a second while a swipe goes on", Array(60).fill(20), 20, 3],
  ["no more while a swipe only fades", [30, ...Array(60).fill(3)], 20, 1],
])("it turns: %s", (_, deltas, gapMs, expected) => {
  expect(turns(deltas, gapMs)).toBe(expected);
});
