/** Solo runs: the review, challenges, records, twists and other grids. */

import { expect, test } from "vitest";
import { type Player, visit } from "./harness/player";

const puzzleOf = (player: Player) => [player.tiles(), player.count("[data-cell]")];

test("a run has a review, a record and a challenge", async () => {
  const player = await visit("?mode=solo&puzzles=5&level=kids");
  await player.advance();
  const skipped = puzzleOf(player);
  await player.press("Skip");
  expect([await player.playToTheEnd(), player.scores]).toEqual([5, { 1: 5 }]);
  expect(player.device.recordedRuns).toHaveLength(1);
  expect(player.text()).not.toContain("New record!");
  expect(player.count(".review li")).toBe(6);
  expect(player.text(".review li")).toContain("Skipped");
  expect(player.count(".review [data-solution] .body")).toBe(2);
  expect(player.count(".review .body")).toBe(12);

  await player.press("Puzzle 1", "Play again");
  expect(puzzleOf(player)).toEqual(skipped);
  await player.playToTheEnd();
  await player.press("Back");
  expect(player.count(".review li")).toBe(6);
  await player.press("Challenge a friend");
  const link = player.qrCode;
  await player.press("Menu", "Cat:");
  expect(player.texts(".records li")).toEqual([expect.stringContaining("5 puzzles")]);

  await player.open(link);
  expect(player.text(".panel")).toContain("To beat");
  expect(player.text(".panel")).toContain("the challenge does not count");
  await player.advance();
  expect(puzzleOf(player)).toEqual(skipped);
});

test("a challenge that is lost by a whisker says so", async () => {
  const player = await visit("?mode=solo&puzzle=I2-L3_xxx.xxo&beat=62000");
  await player.advance();
  await player.device.clock.jump(61_400);
  await player.solve();
  expect([player.phase, player.scores]).toEqual(["over", { 1: 1 }]);
  expect(player.headings).toContain("Not quite this time");
  expect(player.text(".badges")).toMatch(/1:02\.[1-9] To beat: 1:02\.0/);
  expect(player.count(".confetti")).toBe(0);
});

test("practice keeps its place", async () => {
  const player = await visit("?mode=solo&practice=4");
  await player.advance();
  await player.solve();
  await player.press("Pause", "Finish practice");
  expect(player.phase).toBe("over");
  await player.open();
  await player.press("More games");
  await player.choose("Practice");
  await player.start("Play");
  expect([player.phase, player.count(".solo"), player.tiles().length]).toEqual(["solving", 1, 3]);
});

test("a twist is chosen, explains itself once, and leaves its tile over", async () => {
  const player = await visit("#timed");
  await player.choose("Timed");
  await player.select("Level", "Kids");
  await player.select("Extra rule", "Spare tile");
  await player.start("Play");
  expect(player.text()).toContain("One tile is left over.");
  expect(player.phase).toBe("waiting");
  await player.advance();
  expect(player.names("[role=img]")).toContain("Spare tile");
  expect([player.tiles().length, player.plan().length]).toEqual([3, 2]);
  await player.solve();
  expect(player.scores).toEqual({ 1: 1 });
  await player.open("?mode=solo&practice=0&twist=spare");
  expect(player.text()).toContain("Spare tile");
  expect(player.count(".example")).toBe(0);
});

test("Grow keeps the tiles where they lie, also over a reload", async () => {
  const player = await visit("?mode=solo&grow=kids&seed=1");
  await player.advance();
  await player.solve();
  for (let reloads = 0; reloads < 2; reloads++) {
    await player.advance();
    expect(player.states()).toEqual(["placed", "placed", "waiting"]);
    await player.reload();
  }
  await player.advance();
  await player.press("Pause", "Finish now");
  expect(player.headings).toContain("2 tiles");
  expect([player.phase, player.device.recordedRuns.length]).toEqual(["over", 1]);
});

test.each(["Hexagons", "Triangles"])(
  "%s are chosen, remembered and survive a reload",
  async (grid) => {
    const player = await visit("#timed");
    await player.choose("Timed");
    await player.select("Level", "Kids");
    await player.select("Length", "5 puzzles");
    await player.choose(grid);
    await player.reload();
    await player.start("Play");
    await player.advance();
    expect(player.grid).toBe(grid.toLowerCase());
    const [first, last] = player.plan();
    await player.move([first]);
    await player.reload();
    await player.advance();
    expect(player.states()).toEqual(["placed", "waiting"]);
    await player.move([last]);
    expect(player.scores).toEqual({ 1: 1 });
    await player.playToTheEnd();
    expect(player.device.recordedRuns).toHaveLength(1);
  },
);
