import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lastSeat, rememberSeat } from "../../src/features/devices/last-seat";
import { write } from "../../src/platform/storage";

test.each([
  [1, { clock: 0, solve: [] }],
  [2, { go: 77, clock: 4250, solve: [{ at: 4000 }] }],
])("a guest of format %i opens whole", (format, progress) => {
  write("guest", readFileSync(`../tests/fixtures/guest-${format}.json`, "utf-8"));
  const seat = { match: 481516234, seat: 2, used: "ABLF" };
  expect(lastSeat()).toMatchObject({ animal: "fox", name: "Zoë", ...seat, progress });
});

test("two tabs that are two guests of one match each keep their seat", () => {
  rememberSeat({ ...lastSeat(), match: 5, seat: 1 });
  write("guest", JSON.stringify({ format: 2, ...lastSeat(), seat: 2 }));
  expect(lastSeat().seat).toBe(1);
});
