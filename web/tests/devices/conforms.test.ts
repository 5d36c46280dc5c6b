import { expect, it } from "vitest";
import { conforms, type Shape } from "../../src/features/devices/conforms";
import { isFromGuest } from "../../src/features/devices/messages";

const SHAPE: Shape = {
  members: { cells: { each: { row: ["number", "number"] } }, name: { either: ["string", "null"] } },
};

it("takes what has the shape", () => {
  expect(conforms({ cells: [[0, 1]], name: null }, SHAPE)).toBe(true);
  expect(isFromGuest({ type: "hello", name: "Zoë", animal: "owl", match: 7, seat: 1 })).toBe(true);
});

it.each([
  ["nothing", null],
  ["a missing member", { cells: [] }],
  ["a short row", { cells: [[0]], name: "" }],
  ["text for a number", { cells: [[0, "1"]], name: "" }],
  ["a huge number", { cells: [[0, 1e300]], name: "" }],
  ["a long list", { cells: Array(401).fill([0, 0]), name: "" }],
  ["a long text", { cells: [], name: "x".repeat(201) }],
])("refuses %s", (_, value) => {
  expect(conforms(value, SHAPE)).toBe(false);
});

it.each([
  { type: "hello", name: "", animal: "dragon", match: 7, seat: 1 },
  { type: "constructor" },
  { type: "done", id: 1 },
])("takes no %j from a guest", (message) => expect(isFromGuest(message)).toBe(false));
