/** The roll beside the board, the bag, how it fits, the podium, and how long each of them lasts. */

import { expect, test } from "vitest";
import { visit } from "./harness/player";

const LONGEST_WAIT_MS = 2000;

test.each([
  { inMotion: true, roll: 1800, show: 1600 },
  { inMotion: false, roll: 500, show: 500 },
])("a turn keeps its pace, and is timed to the tenth: %o", async ({ inMotion, roll, show }) => {
  const player = await visit("?mode=hotseat&players=Ann&level=easy&seconds=55", { inMotion });
  const { clock } = player.device;
  const phasesAround = async (milliseconds: number) => {
    await clock.pass(milliseconds - 1);
    const before = player.phase;
    await clock.pass(1);
    return [before, player.phase];
  };
  await player.tap(player.button("Roll"));
  expect(await phasesAround(roll)).toEqual(["rolling", "solving"]);
  await clock.pass(3400);
  expect(player.timer).toBe("0:52");
  await player.move(player.plan());
  expect(await phasesAround(show)).toEqual(["rolling", "waiting"]);
  expect(player.text(".how")).toContain("3.4 s");
});

test("everybody sees their outline for one roll, and a pause gives no second look", async () => {
  const player = await visit("?mode=hotseat&players=A,B,C,D&level=kids", { inMotion: true });
  const { clock } = player.device;
  const endings = ["by itself", "by itself", "with a tap", "after a pause"];
  for (const [index, ending] of endings.entries()) {
    expect([player.phase, player.seats]).toEqual(["waiting", []]);
    await player.tap(player.find("[data-action=next]"));
    await clock.pass(ending === "by itself" ? 1700 : 400);
    expect([player.phase, player.seats, player.tiles()]).toEqual(["rolling", [index + 1], []]);
    expect(player.count("[data-cell]")).toBeGreaterThan(0);
    if (ending === "with a tap") await player.tap(player.find(".hurry"));
    if (ending === "after a pause") for (const key of "pp") await player.key(key);
    await clock.pass(ending === "by itself" ? LONGEST_WAIT_MS - 1700 : 1);
    expect([player.tiles().length, player.timer], ending).toEqual([2, "1:00"]);
    await player.rest();
    await player.solve();
  }
});

test("a round's end shows who was close, and outlasts a reload between two gems", async () => {
  const player = await visit("?mode=table&players=A,B,C&rounds=3&seed=1");
  const { clock } = player.device;
  const shown = () => player.texts(".end [data-score]").map(Number);
  await player.advance();
  for (const seat of [2, 1]) await player.solve(seat);
  await player.move(player.plan(3).slice(0, -1), 3);
  expect(player.count("[data-solution]")).toBe(0);
  await clock.jump(61_000);
  await player.rest();
  const { scores } = player;
  expect(player.texts(".end .name")).toEqual(["B", "A", "C"]);
  expect(player.text(".missed")).toContain("So close");
  expect(player.count("[data-solution] .body")).toBe(3);
  expect(player.count("[data-solution] .slides")).toBe(1);
  expect(shown()).toEqual([3, 1, 0]);

  await player.press("B, take a gem");
  expect(player.count(".undrawn")).toBe(1);
  await player.reload();
  expect(player.offers("A, take a gem")).toBe(true);
  expect([shown(), player.scores]).toEqual([[scores[2], 1, 0], scores]);
  await player.tap(player.button("Round 2"));
  expect([player.phase, shown()]).toEqual(["rolling", [scores[2], scores[1], 0]]);
  await clock.pass(LONGEST_WAIT_MS);
  expect([player.phase, player.round, player.scores]).toEqual(["waiting", 2, scores]);
});

test("each who takes a second chance is told so", async () => {
  const player = await visit("?mode=hotseat&players=A,B&level=kids");
  for (const told of ["Your turn!", "Second chance!", "Second chance!"]) {
    await player.advance();
    await player.press("Pause", "Give up");
    expect(player.text(".turn h2")).toBe(told);
  }
});

test("a skip shows how it fits while the clock rests", async () => {
  const player = await visit("?mode=solo&puzzles=5");
  await player.advance();
  await player.tap(player.button("Skip"));
  const time = player.timer;
  await player.device.clock.pass(1000);
  expect(player.count("[data-solution] .body")).toBe(3);
  await player.device.clock.pass(LONGEST_WAIT_MS - 1000);
  expect([player.phase, player.timer]).toEqual(["solving", time]);
});

test("the podium says how a tie was settled, and has an award for each", async () => {
  const player = await visit("?mode=table&players=A,B&level=kids&rounds=3&scoring=no-luck");
  const solutionsShown: number[] = [];
  for (const order of [[1, 2], [2, 1], [], [], [2]]) {
    await player.advance();
    for (const seat of order) await player.solve(seat);
    await player.device.clock.jump(order.length ? 1000 : 61_000);
    await player.rest();
    solutionsShown.push(player.count("[data-solution]"));
  }
  // None is shown before the second chance, and the loser of the tie-break is shown theirs.
  expect(solutionsShown).toEqual([0, 0, 0, 2, 1]);
  expect(player.headings).toEqual(["B wins!"]);
  expect(player.text()).toContain("fastest in the tie-break");
  expect(player.scores).toEqual({ 1: 7, 2: 7 });
  const awards = player.texts(".award");
  expect(awards.map((award) => award.includes("Fastest puzzle")).sort()).toEqual([false, true]);
});
