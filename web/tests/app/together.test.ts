/** The set-up, and the four matches that it starts. */

import { expect, test } from "vitest";
import { type Player, visit } from "./harness/player";
import { family } from "./harness/python";

async function setUp(kind: string, level = "Kids"): Promise<Player> {
  const player = await visit("#together");
  for (const name of ["Cat", "Bear"]) await player.select(`${name}: Level`, level);
  await player.choose(kind);
  await player.start("Play");
  return player;
}

/** Reloads a match, which must come back waiting unless it is over. */
async function reload(player: Player): Promise<void> {
  const expected = player.phase === "over" ? "over" : "waiting";
  await player.reload();
  expect(player.phase).toBe(expected);
}

/** Returns those of Cat and Bear whose own page says that they won their one match. */
async function winners(player: Player): Promise<string[]> {
  const found: string[] = [];
  await player.open();
  for (const name of ["Cat", "Bear"]) {
    if (!player.offers(`${name}:`)) await player.press(name);
    await player.press(`${name}:`);
    expect(player.text()).toContain("1 match");
    if (player.texts("main span").includes("1 win")) found.push(name);
    await player.back();
  }
  return found;
}

test("two new players are racing after two taps and the lesson", async () => {
  const player = await visit();
  await player.start("Play");
  await player.next();
  expect([player.phase, player.seats.sort()]).toEqual(["solving", [1, 2]]);
  expect(player.text(".supply")).toContain("Round 1 of 3");
});

test("on the smallest phone, Quick takes turns", async () => {
  const player = await visit("#together", { screen: [320, 568] });
  expect(player.field("Quick").checked).toBe(true);
  expect(player.controls).toBeLessThanOrEqual(16);
  await player.start("Play");
  await player.advance();
  expect(player.seats).toEqual([1]);
});

test("the set-up has at most 16 controls for four, and one of them is the grid", async () => {
  const player = await visit("#together", { stored: family(4) });
  await player.press("Tile shape:");
  await player.press("Hexagons");
  expect(player.controls).toBeLessThanOrEqual(16);
  await player.press("Play");
  await player.advance();
  expect(player.grid).toBe("hexagons");
});

test("the set-up of a begun match has at most 16 controls", async () => {
  const player = await visit("#together", { stored: family(3) });
  await player.press("Play");
  await player.advance();
  await player.leave();
  expect(player.offers("Add a player")).toBe(true);
  await player.press("Quick");
  expect(player.offers("New match")).toBe(true);
  expect(player.controls).toBeLessThanOrEqual(16);
  await player.choose("Classic");
  expect(player.offers("Add a player")).toBe(true);
});

test("animals join and leave, and a duel of three says why not", async () => {
  const player = await visit("#together");
  await player.press("Add a bot");
  await player.choose("Duel");
  expect(player.texts("[role=status]").join()).toContain("A duel is for two");
  await player.open();
  await player.press("Who is playing?", "Bear sits out");
  expect(player.offers("Bear plays too")).toBe(true);
  await player.start("Play");
  expect(player.texts(".chip .name")).toEqual(["Cat", "Sleepy"]);
});

test.each([
  ["Quick", 3],
  ["Classic", 9],
])("a %s match for gems is played to its end", async (kind, rounds) => {
  const player = await setUp(kind);
  await player.playToTheEnd();
  expect(player.round).toBe(rounds);
  expect(await winners(player)).toHaveLength(1);
});

test("a team helps, loses a round, and wins for both", async () => {
  const player = await setUp("Team", "Easy"); // For Kids, one hint would leave no more to send.
  await player.advance();
  await player.solve(1);
  await player.press(player.find("[data-action=hint]"));
  expect(player.count('[data-seat="2"][data-reason] .bubble')).toBe(1);
  await reload(player);
  await player.advance();
  await player.press(player.find("[data-action=hint]"));
  expect(player.count("[data-action=hint]")).toBe(0);
  await player.press("Pause", "Give up this puzzle", "End puzzle");
  expect(player.count(".victor .animal-hyena")).toBe(1);
  await reload(player);
  expect(player.scores).toEqual({ 1: 0, 2: 0 });

  await player.playToTheEnd();
  await reload(player);
  expect(player.scores).toEqual({ 1: 2, 2: 2 });
  await player.press("Again, harder!");
  expect([player.phase, player.timer]).toEqual(["solving", "0:57"]);
  expect(await winners(player)).toEqual(["Cat", "Bear"]);
});

test("a duel goes to the first with five", async () => {
  const player = await setUp("Duel");
  for (const seat of [1, 2, 2, 2, 2, 2]) {
    expect(await player.advance()).toBe("solving");
    await player.solve(seat);
    await player.device.clock.pass(1000); // The round waits a moment for a rival's last tile.
    await player.rest();
    expect(player.count(".showdown")).toBe(1);
    if (seat === 1) await reload(player);
  }
  expect([await player.advance(), player.scores]).toEqual(["over", { 1: 1, 2: 5 }]);
  expect(player.headings).toContain("Bear wins!");
  expect(await winners(player)).toEqual(["Bear"]);
});

test("in turns, the time to beat is a ruby that fades", async () => {
  const player = await visit("?mode=hotseat&contest=duel&players=A,B&level=kids");
  await player.advance();
  expect(player.count(".par")).toBe(0);
  await player.device.clock.jump(60_000);
  await player.solve();
  await player.advance();
  expect(player.attributes(".par", "aria-hidden")).toEqual(["false"]);
  await player.device.clock.jump(90_000);
  expect(player.count(".par[aria-hidden=false]")).toBe(0);
});
