/** A hint comes in steps: why, which tile, and where. */

import { expect, test } from "vitest";
import { visit } from "./harness/player";

const lay = (tile: number, row: number, column: number) =>
  ({ do: "lay", tile, pose: 0, row, column }) as const;

test("hints lead from a dead end to the first tile, and the review mentions them", async () => {
  const player = await visit("?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx");
  await player.advance();
  await player.move([lay(1, 2, 0)]); // I3 lies across the third row, and cuts off the last.
  expect(player.placed()).toEqual(["I3"]);
  await player.press("Hint");
  expect(player.text(".bubble")).toContain("None of your other tiles fits");
  await player.press("Hint");
  expect(player.tiles(1, ".hinted")).toEqual(["I3"]);
  await player.move([{ do: "stow", tile: 1, pose: 0 }]);
  await player.press("Hint");
  expect(player.tiles(1, "[data-marked]")).toHaveLength(1);
  expect(player.text(".bubble")).toContain("Start with this tile.");
  await player.press("Hint");
  expect(player.count(".hint .dashed")).toBe(1);
  await player.playToTheEnd();
  expect(player.text(".review li")).toContain("Hint");
});

test("a hint says why, then which, then where", async () => {
  const player = await visit("?mode=solo&puzzle=O4-I2_xxxx.xxoo");
  await player.advance();
  await player.move([lay(1, 0, 1)]);
  await player.press("Hint");
  expect(player.attributes("[data-seat]", "data-reason")).toEqual(["bare"]);
  expect(player.count("[data-cell][data-marked]")).toBe(3);
  expect(player.text("[role=log]")).toContain("row 1: 1; row 2: 1, 2");
  expect(player.count(".hinted, .hint")).toBe(0);
  await player.press("Hint");
  expect([player.tiles(1, ".hinted"), player.count(".hint")]).toEqual([["I2"], 0]);
  await player.press("Hint");
  expect(player.count(".hint")).toBe(1);
  await player.move([lay(1, 0, 2)]);
  expect(player.count("[data-reason=bare]")).toBe(0);
  await player.press("Hint");
  expect(player.attributes("[data-marked]", "data-tile")).toEqual(["O4"]);
});
