/** My box: the way in, the choice of a box and its tiles, and the backup. */

import { expect, test } from "vitest";
import { openTab, type Player, visit } from "./harness/player";
import { family, fixture } from "./harness/python";

const lostTiles = (player: Player) => player.names("[role=checkbox][aria-checked=false]");
const tile = (player: Player, name: string) => player.buttonIn(".compartments", name);

test("one tap chooses the box, which is remembered and has three doors", async () => {
  const player = await visit("", { stored: family(4) });
  expect(player.controls).toBeLessThanOrEqual(16);
  await player.press("My box");
  expect(player.headings).toEqual(["Which box do you have?"]);
  await player.doubleTap(player.button("Ubongo 3D"), () => player.button("Stuck on a card?"));
  await player.reload();
  expect([player.text(".open-box"), player.count(".open-box .box-tile")]).toEqual([
    "Ubongo 3D",
    16,
  ]);
  const doors = {
    "Stuck on a card?": "#box-card",
    "New sets": "#box-outline",
    "Print cards": "#print",
  };
  for (const [door, address] of Object.entries(doors)) {
    await player.press(door);
    expect(player.page.window.location.hash).toBe(address);
    await player.back();
  }
  await player.press("Back", "More", "My box");
  expect(player.headings).toEqual(["My box"]);
});

test("a new device leads to My box without asking for a player", async () => {
  const player = await visit("", { stored: {} });
  expect(player.controls).toBeLessThanOrEqual(16);
  await player.press("My box Help with the real game", "Ubongo", "Lost a tile? Another box?");
  expect(player.headings).toContain("What is in your box?");
  await player.press("Done", "Back");
  expect(player.headings).toContain("Who is playing?");
});

test("home has at most 16 controls with four players and a game to continue", async () => {
  const player = await visit("?mode=hotseat&players=Ann,Ben", { stored: family(4) });
  await player.advance();
  await player.leave();
  expect(player.count(".resume")).toBe(1);
  expect(player.controls).toBeLessThanOrEqual(16);
});

test("each box keeps its lost tiles, and a lost flat tile leads to the printer", async () => {
  const player = await visit("#box-tiles");
  await player.press("Ubongo");
  await player.press(tile(player, "I4"), tile(player, "L3"), tile(player, "L3"), "3D Family");
  expect(lostTiles(player)).toEqual([]);
  await player.press("Ubongo");
  expect(lostTiles(player)).toEqual(["tile I4"]);
  await player.press("Print tile I4");
  expect(player.page.window.history.state.trail.at(-1)).toEqual({ page: "print", at: "I4" });
});

test("a block is swapped for its mirror image, and back again", async () => {
  const player = await visit("#box");
  await player.press("3D Family", "Lost a block?");
  for (const [before, after] of [
    ["BT5", "BF5"],
    ["BF5", "BT5"],
  ]) {
    await player.press(`Mirror image of block ${before}`);
    await player.reload();
    expect(player.names("[aria-pressed=true]")).toEqual([expect.stringContaining(before)]);
    await player.press(`block ${after}`);
    expect(player.names("[role=checkbox]")[5]).toContain(after);
  }
});

test("a second window shows the first one's changes, and does not undo them", async () => {
  const one = await visit("#box-tiles");
  await one.press("Ubongo");
  const other = await openTab(one.device, "#box-tiles");
  await one.press(tile(one, "I2"));
  await other.press(tile(other, "Z5"));
  expect([one, other].map(lostTiles)).toEqual(Array(2).fill(["tile I2", "tile Z5"]));
});

test("a newer release's box is left alone, and the pages still work", async () => {
  const box = '{"format":2,"chosen":"flat"}';
  const player = await visit("#box", { stored: { ...family(1), box } });
  expect(player.text("[role=note]")).toContain("newer version");
  await player.press("3D Family");
  expect([player.text(".open-box"), player.device.stored.box]).toEqual(["3D Family", box]);
});

test("an import says what it adds to the box, and the export has the box again", async () => {
  const player = await visit("#settings");
  await player.pickFile("Import a file", fixture("backup-9.json"));
  expect(player.texts(".additions:first-of-type span")).toEqual([
    "Your box and its tiles",
    "3 cards’ outlines",
  ]);
  await player.press("Import now", "Export to a file");
  const { box } = JSON.parse(await player.device.lastDownload());
  expect(box).toEqual(JSON.parse(fixture("box-1.json")));
  await player.press("My box");
  expect(player.text(".open-box")).toBe("3D Family · 1 lost");
});
