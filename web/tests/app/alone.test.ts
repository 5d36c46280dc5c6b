/** Playing alone fits who is playing. */

import { expect, test } from "vitest";
import { DAY } from "./harness/device";
import { visit } from "./harness/player";
import { family, fixture } from "./harness/python";

test.each([
  ["Kids", 2, "Daily three"],
  ["Expert", 5, "Hard five"],
])("every solo game is at one's own level: %s", async (level, tiles, day) => {
  const player = await visit("", { stored: {} });
  const sizes: number[] = [];
  await player.press(level, "Let’s play");
  await player.start("Journey");
  await player.advance();
  sizes.push(player.tiles().length);
  await player.solve();
  expect(player.phase).toBe("over");
  await player.leave();

  await player.press(day);
  const sizesOfTheDay: number[] = [];
  while ((await player.advance()) === "solving") {
    sizesOfTheDay.push(player.tiles().length);
    await player.solve();
  }
  sizes.push(sizesOfTheDay[0], ...sizesOfTheDay.slice(-1));
  await player.press("Menu");
  expect(player.fullName("Calendar")).toContain("1 day");
  expect(player.texts(".member:has(.done-today)")).toEqual(["Cat"]);
  await player.device.clock.jump(DAY);
  expect(player.count(".done-today")).toBe(0);

  for (const name of ["Journey", "More games"]) {
    await player.press(name);
    if (name === "More games") {
      expect(player.controls).toBeLessThanOrEqual(16);
      await player.press("Play");
    }
    await player.advance();
    sizes.push(player.tiles().length);
    await player.leave();
  }
  expect(sizes.filter((size) => Math.abs(size - tiles) > 1)).toEqual([]);
  await player.press("Calendar");
  expect(player.button("7 Apr").textContent).toContain(day);
  await player.choose("Daily five");
  await player.press("Back");
  expect(player.offers("Daily five")).toBe(true);
});

test("a released player is where they were, and their animal comes home", async () => {
  const player = await visit("", { stored: JSON.parse(fixture("storage-90cc490.json")) });
  expect(player.text(".way-ahead .here text")).toBe("7");
  await player.press("Map");
  expect(player.fullName("Puzzle 3")).toBe("Puzzle 3, emerald, sapphire, ruby");
  await player.press("Build the giraffe");
  await player.advance();
  const tiles = player.tiles();
  await player.solve();
  expect(player.headings).toEqual(["A giraffe!"]);
  await player.press("Bonus puzzle");
  expect(player.count(".example")).toBe(1);
  await player.playToTheEnd();
  await player.press("Next puzzle");
  expect(player.text(".bar")).toContain("Puzzle 7");
  await player.leave();
  expect(player.count(".grazing .body")).toBe(tiles.length);
  await player.press("Bear");
  expect(player.count(".grazing")).toBe(0);
});

test("the ruby fades, a struggle is offered an easier land, and a land ends", async () => {
  const player = await visit("?mode=solo&journey=89", { stored: family(1) });
  const pictures = () => player.names("[role=img]:not([aria-hidden=true])");
  await player.advance();
  expect(pictures()).toContain("You can still win a ruby");
  await player.device.clock.jump(100_000);
  expect(pictures()).not.toContain("You can still win a ruby");
  await player.solve();
  await player.press("Next puzzle", "Hint", "Hint", "Hint");
  await player.reload(); // A go at which hints have shown a place is still to be gone on with.
  await player.advance();
  expect(player.count(".hint")).toBe(1);
  await player.solve();
  expect(player.headings).toEqual(["The acacia grove: you made it!"]);
  expect(player.count(".parade .solution")).toBe(2);
  await player.press("Try easier puzzles");
  expect(player.text(".bar")).toMatch(/Puzzle 1\b/);
});

test("a Rush is played to its end, and Ctrl+Z takes a tile back", async () => {
  const player = await visit("#timed");
  await player.choose("Rush");
  await player.select("Level", "Kids");
  await player.start("Play");
  await player.advance();
  await player.move(player.plan().slice(0, 1));
  expect(player.placed()).toHaveLength(1);
  await player.key("z", { ctrlKey: true });
  expect(player.placed()).toEqual([]);
  await player.solve();
  await player.device.clock.jump(100_000);
  expect(player.count(".skipped [data-solution]")).toBe(1);
  await player.rest();
  expect([player.phase, player.device.recordedRuns.length]).toEqual(["over", 1]);
  await player.press("Play again");
  expect(player.phase).toBe("solving");
});

test("the journey's map opens any land, and a stop can be played again for more gems", async () => {
  const player = await visit("#journey", { stored: family(1, { stops: 2 }) });
  expect(player.isDisabled("Puzzle 6")).toBe(true);
  await player.press("The summit", "Puzzle 331");
  expect(player.phase).toBe("solving");
  expect(player.count(".sets, .rolled, [role=timer]")).toBe(0);
  expect(player.count(".landscape.land-11")).toBe(1);
  await player.press("Hint");
  expect(player.count(".adviser")).toBe(1);
  await player.solve();
  expect(player.texts(".merits .won")).toEqual(["Solved"]);
  await player.press("Again");
  await player.solve();
  expect(player.count(".merits .won")).toBe(3);
  expect(player.texts(".hop li")).toEqual(["331", "332", "333", "334"]);
  await player.press("Map");
  expect(player.fullName("Puzzle 331")).toBe("Puzzle 331, emerald, sapphire, ruby");
  expect(player.button("Puzzle 331").querySelectorAll(".body")).toHaveLength(5);
});
