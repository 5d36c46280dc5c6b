/** A player finds blocks by their pictures, and is told plainly what happens to that choice. */

import { expect, test } from "vitest";
import { type Player, visit } from "./harness/player";

const buildingsOnCards = (player: Player) =>
  player.all(".form-card").map((card) => card.querySelector(".showpiece") !== null);

test("home shows the cubes on both ways to blocks, and each card shows the choice", async () => {
  const player = await visit();
  expect(player.count(".together .line .cells-icon, .alone .line .cells-icon")).toBe(2);
  await player.press("More games");
  expect(player.text(".three-d")).toBe("3D");
  expect(buildingsOnCards(player)).toEqual([false, false, false, false]);
  await player.choose("3D blocks");
  expect(buildingsOnCards(player)).toEqual([true, true, false, true]);
  expect(player.text(".form-card:has(.not-offered)")).toMatch(/Grow.*Flat tiles only/s);

  await player.press("Back", "Quick");
  await player.press(player.find("[data-grid=blocks]"));
  expect(player.text(".form-card[aria-pressed=true]")).toContain("3D blocks");
  await player.press("Back");
  expect(buildingsOnCards(player)).toEqual([true, true, true, true]);
});

test("a child is asked before a skip in practice, has time for the solution, and gets a record", async () => {
  const player = await visit("?mode=solo&practice=0&level=kids&grid=blocks");
  await player.advance();
  expect(player.names(".tile")[0]).toMatch(/^Block B\w+ \(an? .+\), in the tray/);
  await player.press("Skip");
  expect(player.text()).toContain("You will see the solution.");
  await player.tap(player.button("Skip it"));
  await player.device.clock.pass(6000);
  expect(player.count("[data-solution]")).toBe(1);
  await player.tap(player.button("Next"));
  await player.device.clock.pass(100);
  expect(player.count("[data-solution]")).toBe(0);

  await player.advance();
  await player.solve();
  await player.open("#records");
  expect(player.text()).toContain("Practice: Kids · 3D blocks");
});
