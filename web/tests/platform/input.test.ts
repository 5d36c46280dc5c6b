import { expect, test, vi } from "vitest";
import { isPalm, timeOf } from "../../src/platform/input";

test("a flat thumb is no palm, and a hand is one whichever way it lies", () => {
  expect(isPalm({ width: 130, height: 130 })).toBe(false);
  expect(isPalm({ width: 230, height: 40 })).toBe(true);
  expect(isPalm({ width: 40, height: 230 })).toBe(true);
});

test.each([
  ["a recent stamp is believed", 60_000, 59_000, 59_000],
  ["one that is too old is not", 60_000, 54_000, 60_000],
  ["nor one from the future", 60_000, 60_001, 60_000],
  ["nor zero, even just after loading", 100, 0, 100],
])("%s", (_, now, timeStamp, expected) => {
  vi.spyOn(performance, "now").mockReturnValue(now);
  expect(timeOf({ timeStamp })).toBe(expected);
});
