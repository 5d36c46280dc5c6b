import { expect, test } from "vitest";
import { TwoFingerTurn } from "../../src/board/two-finger-turn";
import { rotated } from "../../src/widgets/geometry";

const PIVOT = { x: 0, y: 0 };
const arm = (degrees: number, span = 100) => rotated({ x: span, y: 0 }, degrees);

test("it begins past twelve degrees, and only if it is meant", () => {
  const twist = new TwoFingerTurn(PIVOT, arm(0), 90);
  twist.follow(PIVOT, arm(11), true);
  twist.follow(PIVOT, arm(30), false);
  expect(twist.begun).toBe(false);
  twist.follow(PIVOT, arm(13), true);
  expect(twist.begun).toBe(true);
});

test.each([1, -1])("a quarter is due halfway to it, all the way round in direction %i", (way) => {
  const twist = new TwoFingerTurn(PIVOT, arm(0), 90);
  const due = [44, 46, 130, 200, 290, 370].map((degrees) => {
    twist.follow(PIVOT, arm(way * degrees), true);
    return twist.takeTurns() === way;
  });
  expect(due).toEqual([false, true, false, true, true, true]);
  expect(twist.tilt).toBeCloseTo(way * 10);
});

test("contacts that nearly touch give no angle", () => {
  const twist = new TwoFingerTurn(PIVOT, arm(0, 15), 90);
  twist.follow(PIVOT, arm(90, 15), true);
  expect([twist.begun, twist.tilt]).toEqual([false, 0]);
});

test("fingers that part no longer belong together", () => {
  const twist = new TwoFingerTurn(PIVOT, arm(0), 90);
  expect([179, 181].map((span) => twist.follow(PIVOT, arm(0, span), true))).toEqual([true, false]);
});
