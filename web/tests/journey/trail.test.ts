import { expect, test } from "vitest";
import { Trail } from "../../src/features/journey/trail";
import type { Point } from "../../src/widgets/geometry";

/** The indices of the stops beside which a land's detours lie. */
const FORKS = [3, 10, 17, 24];
const WINDOWS = [
  [1180, 820],
  [820, 1180],
  [390, 664],
  [320, 568],
  [667, 375],
] as const;

test.each(WINDOWS)("at %i by %i the path passes every stop in order", (width, height) => {
  const { path, places } = new Trail(30, width, height);
  const ends = path.split("C").map((segment) => segment.split(" ").slice(-2).map(Number));
  expect(ends.slice(1, -1)).toEqual(places.map(({ x, y }) => [x, y]));
});

test.each(WINDOWS)(
  "at %i by %i landmarks stand on the map, clear of the detours",
  (width, height) => {
    const trail = new Trail(30, width, height);
    const detours = FORKS.map((index) => trail.detourBeside(index));
    const landmarks = trail.spots(detours, false).filter(({ kind }) => kind === "landmark");
    expect(landmarks.length).toBeGreaterThanOrEqual(5);
    for (const landmark of landmarks) {
      expect(Math.max(Math.abs(landmark.x - 50), Math.abs(landmark.y - 50))).toBeLessThan(50);
      const isInSameGap = ({ x, y }: Point) =>
        Math.abs(x - landmark.x) < 50 / trail.columns && Math.abs(y - landmark.y) < 50 / trail.rows;
      expect(detours.filter(isInSameGap)).toEqual([]);
    }
  },
);

test("only a land with a stream has anything afloat", () => {
  const trail = new Trail(30, 1180, 820);
  const floats = (hasStream: boolean) =>
    trail.spots([], hasStream).some(({ kind }) => kind === "afloat");
  expect([floats(true), floats(false)]).toEqual([true, false]);
});
