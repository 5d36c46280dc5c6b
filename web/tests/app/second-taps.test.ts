/**
 * A double tap is one action, whatever the first tap has put under the finger. In a simulated tab
 * all controls lie at one point, so the second tap can be aimed at any of them.
 */

import { expect, test } from "vitest";
import { visit } from "./harness/player";

test("on the way to a game", async () => {
  const player = await visit("#options");
  await player.press("Add a bot", "Add a bot");
  await player.doubleTap(player.button("Cat sits out"), () => player.button("Bear sits out"));
  expect(player.count(".players li")).toBe(3);
  await player.press("Back", "Cat:", "Change");
  await player.doubleTap(player.button("Delete this player"), () => player.button("Delete"));
  expect(player.headings).toEqual(["Delete Cat?"]);
});

test("in a match", async () => {
  const player = await visit("?mode=hotseat&players=Ann&level=kids&rounds=3&scoring=no-luck");
  const nextButton = () => player.find("[data-action=next]");
  await player.advance();
  await player.doubleTap(player.button("Pause"), nextButton);
  expect(player.headings).toContain("Paused");
  await player.advance();
  await player.solve();
  await player.doubleTap(player.button("Round 2"), nextButton);
  expect(player.offers("Roll")).toBe(true);
  for (const round of [2, 3]) {
    await player.advance();
    expect(player.round).toBe(round);
    await player.solve();
  }
  await player.doubleTap(player.button("Next"), () => player.find(".primary"));
  expect(player.phase).toBe("over");
});

test("a slow second tap skips no podium", async () => {
  const player = await visit("?mode=hotseat&players=bot:hard&level=kids&rounds=3&scoring=no-luck");
  while (player.round < 3 || !player.count(".prize")) await player.next();
  await player.tap(player.button("Next"));
  expect(player.count(".podium")).toBe(1);
  await player.device.clock.pass(900);
  await player.tap(player.find(".finale .primary"));
  await player.rest();
  expect(player.phase).toBe("over");
});

test("in a solo run, neither a palm nor a second tap skips a puzzle", async () => {
  const player = await visit("?mode=solo&practice=8&seed=1");
  const skips = () => player.device.textsAt("save:").join().split("give-up").length - 1;
  await player.advance();
  await player.tap(player.button("Skip"), { width: 250 });
  expect(skips()).toBe(0);
  await player.doubleTap(player.button("Skip"), () => player.find("[aria-label=Skip], .hurry"));
  expect([player.phase, skips()]).toEqual(["solving", 1]);
});
