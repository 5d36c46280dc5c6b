/** The daily puzzles, where they meet links, skips and the calendar. Today is 7 April 2031. */

import { expect, test } from "vitest";
import { DAY } from "./harness/device";
import { visit } from "./harness/player";
import { family } from "./harness/python";

test("neither a stray skip nor a friend's link costs the day", async () => {
  const player = await visit("", { stored: family(1) });
  await player.press("Daily five");
  await player.solve();
  await player.press("Skip");
  expect(player.text()).toContain("With a skip, the day is not in your streak");
  await player.advance();

  await player.open("?mode=solo&daily=2031-04-07&generator=1&beat=999000).");
  expect([await player.advance(), player.scores]).toEqual(["solving", { 1: 1 }]);
  await player.playToTheEnd();
  expect(player.text()).toContain("You won the challenge!");
  expect(player.text()).not.toContain("you had seen these puzzles");
  expect(player.text()).toContain("1 day in a row");

  await player.press("Play again");
  expect(player.phase).toBe("waiting");
  expect(player.text()).toContain("You have already done this day");

  await player.open("?mode=solo&daily=2031-04-07&beat=1");
  await player.press("My result");
  expect(player.text()).toContain("Not quite this time");

  await player.open("#calendar");
  await player.choose("Hard five");
  await player.press("Back", "Done");
  expect(player.phase).toBe("over");
});

test("a finished day hands over to the next player's own day", async () => {
  const stored = family(2, { days: 2 });
  stored["person:p1"] = stored["person:p1"].replace('"easy"', '"kids"');
  const player = await visit("", { stored });
  expect(player.count(".outlines svg")).toBe(5);
  await player.press("Daily five");
  await player.playToTheEnd();
  expect(player.text(".days-in-a-row")).toContain("3 days in a row Your best");
  expect(player.texts(".gathering li")).toEqual([
    expect.stringContaining("0:0"),
    expect.stringContaining("Not yet"),
  ]);
  expect(player.count(".review .body")).toBe(5); // No solution is given away.

  await player.press("Bear’s turn");
  expect(player.headings).toContain("Daily three, 7 Apr");
  expect(player.phase).toBe("waiting");
  await player.playToTheEnd();
  expect(player.texts(".primary")).toEqual(["Journey"]);
  await player.press("Menu");
  expect(player.count(".outlines svg .body")).toBe(3);

  await player.device.clock.jump(DAY);
  expect([player.count(".outlines svg"), player.count(".outlines svg .body")]).toEqual([3, 0]);
});

test("a skip that is meant goes through", async () => {
  const player = await visit("?mode=solo&daily=today", { stored: family(1) });
  await player.advance();
  await player.press("Skip", "Skip it");
  expect(player.tiles()).toHaveLength(3);
  await player.press("Skip");
  expect(player.tiles()).toHaveLength(4);
  await player.leave();
  expect(player.offers("0 of 5")).toBe(true);
});

test("home and the calendar lead to the day that saves the streak", async () => {
  const player = await visit("", { stored: family(1, { days: 3, today: "2031-04-06" }) });
  await player.press("Calendar, Catch up 6 Apr", "Catch up 6 Apr");
  expect(player.tiles()).toHaveLength(2);
  expect(player.device.textsAt("game:").join()).toContain('"daily":"2031-04-06"');
});

test("a day that is too long ago is played, but is not in the streak", async () => {
  const player = await visit("", { stored: family(1) });
  await player.press("Calendar", "5 Apr");
  await player.playToTheEnd();
  expect(player.text()).toContain("Too late to count for your streak");
  await player.press("Play again");
  expect(player.headings).toContain("Daily five, 5 Apr");
  await player.back();
  expect(player.fullName("5 Apr")).toMatch(/ruby, 0:.*Too late to count for your streak/);
  expect(player.text()).not.toMatch(/days? in a row/);
  expect(player.isDisabled("8 Apr")).toBe(true);
  await player.back();
  expect(player.count(".week .gem")).toBe(1);
  expect(player.count(".week > span > .gem")).toBe(0); // That is how a day in the streak is drawn.
});

test("the daily five go by the local date, start a streak and can be shared", async () => {
  const player = await visit("", { date: "2031-04-04T20:00Z", timeZone: "Asia/Ulaanbaatar" });
  const { device } = player;
  await player.start("Daily five");
  await player.playToTheEnd();
  expect(player.scores).toEqual({ 1: 5 });
  expect(player.text()).toContain("1 day in a row");
  await player.press("Challenge a friend");
  expect(player.text("[role=status]")).toContain("Copied");
  expect(device.clipboard.split("\n")).toEqual([
    "Ubongo 2031-04-05 · Daily five",
    expect.stringMatching(/^✅{5} .* 🔥1$/),
    expect.stringMatching(/\?mode=solo&daily=2031-04-05&generator=1&beat=\d+$/),
  ]);
  expect(player.text(".days-end")).toContain("Daily five, 5 Apr");

  await player.press("Menu");
  expect(player.offers("Done")).toBe(true);
  await device.clock.jump(DAY);
  expect(player.offers("Daily five")).toBe(true);
  await player.press("Cat:", "Daily five · Finished · 5 Apr", "Play again");
  expect(player.headings).toContain("Daily five, 5 Apr");
  await player.press("Menu", "Daily five", "Skip", "Skip it", "Skip", "Skip", "Skip", "Skip");
  expect(player.text(".days-end")).toMatch(/6 Apr.*With a skip/);
  await player.press("Challenge a friend");
  expect(player.qrCode).toMatch(/\?mode=solo&daily=2031-04-06&generator=1$/);
  expect(player.text("[role=status]")).toContain("Copied");
  expect(device.clipboard).toMatch(/\n❌{5} [^🔥]*$/u);
});
