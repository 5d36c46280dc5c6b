/** The home screen, the options of a match, and the lesson that newcomers are offered. */

import { expect, test } from "vitest";
import { Device } from "./harness/device";
import { openTab, visit } from "./harness/player";
import { family } from "./harness/python";

test("home works while the engine loads", async () => {
  const device = new Device();
  const finishDownload = device.stallDownload();
  const player = await openTab(device);
  expect([player.phase, player.count("progress, [role=progressbar]")]).toEqual(["menu", 1]);
  await player.press("Add a player", "Fox", "Easy", "Bear");
  expect(player.button("Bear:").getAttribute("aria-pressed")).toBe("true");
  await player.press("Play");
  expect(player.phase).toBe("solving");
  finishDownload();
  await player.skipLessons();
  expect(player.texts(".chip .name")).toEqual(["Fox", "Cat", "Bear"]);
  expect(player.phase).toBe("waiting"); // The tablet has to be handed over first.
  await player.advance();
  expect(player.tiles(1)).toHaveLength(3);
});

test("a first visit asks who is playing while the engine loads", async () => {
  const device = new Device({ stored: {}, screen: [320, 568] });
  const finishDownload = device.stallDownload();
  const player = await openTab(device);
  await player.press("Frog", "Add another", "More animals", "Owl", "Expert");
  await player.fill("Name, if you like", "Papa");
  await player.reload();
  await player.next();
  expect(player.texts(".member")).toEqual(["Frog", "Papa"]);
  finishDownload();
  await player.start("Play");
  await player.advance();
  expect(player.tiles(2)).toHaveLength(5); // The higher level has the first turn.
});

test("a reload in the lesson still leads to the game that was tapped", async () => {
  const player = await visit();
  await player.press("Journey");
  expect(player.count(".lesson .hand")).toBe(1);
  await player.reload();
  await player.press("Skip");
  expect(player.text(".bar")).toContain("Puzzle 61");
});

test("the options set up a match and are remembered", async () => {
  const name = "<b>Mia</b>, bot:hard";
  const player = await visit("#profile");
  await player.fill("Name, if you like", name);
  await player.press("Done");
  await player.openOptions();
  await player.press("Add a bot");
  await player.select(`${name}: Level`, "Hard");
  await player.select(`${name}: Time`, "120 s");
  for (const choice of ["Take turns", "Race", "Fixed prizes"]) await player.choose(choice);
  await player.open();
  await player.openOptions();
  expect(player.text()).not.toContain("too small");
  player.page.resize(390, 780);
  expect(player.text()).toContain("too small");
  await player.choose("Take turns");
  await player.start("Play");
  expect(player.texts(".chip .name")).toEqual([name, "Bear", "Sleepy"]);
  await player.advance();
  expect([player.tiles(1).length, player.timer]).toEqual([4, "2:00"]);
  await player.leave();
  expect(player.texts(".together .primary")).toEqual(["Continue Round 1"]);
  expect(player.count(".resume")).toBe(0);
});

test("whoever is playing has a seat in a large family", async () => {
  const player = await visit("", { stored: family(6) });
  await player.press("Elephant");
  expect(player.fullName("Quick")).toContain("Cat, Bear, Rabbit, Elephant");
});

test.each([
  ["“level” cannot be “<i>insane”", "mode=solo&level=<i>insane&utm=x"],
  ["“seconds” cannot be “3”", "seconds=3"],
  ["“journey” cannot be “361”", "mode=solo&journey=361"],
  ["“players” is too long", `mode=hotseat&players=${"x".repeat(10_000)}`],
])("a bad value opens the menu with the message %s", async (message, query) => {
  const player = await visit(`?${query}`);
  expect(player.alert).toContain(message);
  expect(player.phase).toBe("menu");
});

test("a newcomer is offered the lesson before a roll", async () => {
  const player = await visit("?mode=solo&puzzles=5");
  await player.press("Show me", "Skip");
  expect([player.offers("Roll"), player.offers("Show me")]).toEqual([true, false]);
});

test("in turns, each newcomer is offered the lesson before their turn", async () => {
  const player = await visit("?mode=hotseat&players=Cat,Bear&level=kids");
  for (const seat of [1, 2]) {
    await player.press("Show me", "Skip");
    expect([player.phase, player.offers("Show me")]).toEqual(["waiting", false]);
    await player.advance();
    await player.solve(seat);
  }
});

test("a match waits after the lesson, and the set-up keeps it in sight", async () => {
  const player = await visit();
  await player.start("Play");
  expect([player.phase, player.count(".supply")]).toEqual(["waiting", 1]);
  await player.advance();
  await player.leave();
  player.page.resize(390, 664); // Here a new match would be in turns, and not a race.
  expect(player.texts(".together .primary")).toEqual(["Continue Round 1"]);
  await player.press("Quick");
  expect(player.texts("footer .primary")).toEqual(["Continue Round 1"]);
  await player.press(player.find(".all-options"));
  expect(player.offers("New match")).toBe(true);
  await player.press("Continue");
  expect(player.headings).toContain("Paused");
});
