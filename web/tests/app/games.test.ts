/** Matches and solo runs from their links. tests/browser/screens/test_games.py plays by touch. */

import { expect, test } from "vitest";
import { visit } from "./harness/player";

test("a second chance keeps the tiles", async () => {
  const player = await visit("?mode=hotseat&players=Anna&seed=1&scoring=no-luck");
  await player.advance();
  const [first, ...rest] = player.plan();
  await player.move([first]);
  await player.device.clock.jump(52_000);
  expect(player.count(".digits.urgent")).toBe(1);
  await player.device.clock.jump(10_000);
  await player.rest();
  expect(player.headings).toContain("Second chance!");
  await player.advance();
  expect(player.placed()).toEqual([player.tiles()[0]]);
  await player.move(rest);
  await player.rest();
  expect([player.phase, player.round, player.scores]).toEqual(["waiting", 1, { 1: 4 }]);
});

test("solo for five minutes", async () => {
  const player = await visit("?mode=solo&minutes=5&seed=1");
  await player.advance();
  await player.solve();
  await player.solve();
  expect(player.phase).toBe("solving");
  await player.device.clock.jump(300_000);
  await player.rest();
  expect([player.phase, player.scores]).toEqual(["over", { 1: 2 }]);
});

test("a pause hides the board and stops the clock", async () => {
  const player = await visit("?mode=hotseat");
  await player.press("Roll", "Pause");
  await player.device.clock.jump(600_000);
  expect([player.phase, player.seats, player.timer]).toEqual(["waiting", [], "1:00"]);
  expect(await player.advance()).toBe("solving");
  expect(player.seats).toEqual([1]);
});

test("the die lands on the symbol of the chosen set", async () => {
  const player = await visit("?mode=hotseat&seed=2", { inMotion: true });
  await player.tap(player.button("Roll"));
  const landed = player.find("[data-seat] .die.landing .face path").getAttribute("d");
  await player.rest();
  expect([player.phase, player.count(".set")]).toEqual(["solving", 6]);
  expect(player.attributes(".set.chosen .symbol", "d")).toEqual([landed]);
});

test.each([
  "level=kids&twist=one-side",
  "level=easy,kids&twist=islands&grid=hexagons",
  "level=easy,kids&twist=islands&grid=triangles",
])("a race with %s has gems for both", async (query) => {
  const player = await visit(`?mode=table&players=A,B&seconds=0&seed=1&${query}`);
  await player.advance();
  expect(player.count("[data-flip]") === 0).toBe(query.includes("one-side"));
  for (const seat of player.seats) await player.solve(seat);
  expect(player.phase).toBe("waiting");
  expect(Math.min(player.scores[1], player.scores[2])).toBeGreaterThan(0);
});

test("bots lay their tiles as time passes, and keep them over a reload", async () => {
  const player = await visit(
    "?mode=table&players=A,bot:easy,bot:hard&level=kids,expert,hard&seed=1",
  );
  await player.advance();
  await player.device.clock.jump(18_000);
  expect(player.count(".rival [data-placed]")).toBeGreaterThan(0);
  await player.reload();
  await player.advance();
  expect(player.count(".rival [data-placed]")).toBeGreaterThan(0);
  await player.solve(1);
  expect(player.phase).toBe("waiting");
  expect(player.scores[1]).toBeGreaterThan(0);
});

test.each([0, Date.parse("2031-04-07"), 60_000])(
  "the time stamp %i is not believed",
  async (timeStamp) => {
    const player = await visit("?mode=hotseat&players=A&level=kids&seconds=50");
    await player.advance();
    await player.device.clock.pass(2000);
    const [first, last] = player.plan();
    await player.move([first, { ...last, column: last.column + 1 }]);
    const tile = player.all("[data-tile]")[last.tile];
    for (const key of ["Enter", "ArrowLeft", "Enter"]) await player.key(key, { timeStamp }, tile);
    await player.rest();
    expect(player.text(".how")).toMatch(/ 2 s$/);
  },
);
