/** Two windows, both in sight. ../family/two-tabs.test.ts has the rules of storage. */

import { expect, test } from "vitest";
import { openTab, visit } from "./harness/player";
import { family } from "./harness/python";

test("a tab plays as whom it shows, also after a reload", async () => {
  const one = await visit("", { stored: family(2) });
  const other = await openTab(one.device);
  await other.press("Bear", "Turn the sound off");
  expect(one.offers("Turn the sound on")).toBe(true); // So this tab has heard of both changes.
  expect(one.texts(".member[aria-pressed=true]")).toEqual(["Cat"]);
  await one.reload();
  await one.press("Journey");
  await one.playToTheEnd();
  expect(JSON.parse(one.device.stored.records).journey).toMatch(/^61[esr]\S*$/);
  expect(one.device.stored).not.toHaveProperty("records:p1");
});

test("sand that runs in two windows makes no second game", async () => {
  const link = "?mode=table&players=Cat,Bear&level=kids&scoring=no-luck";
  const one = await visit(link, { stored: family(2) });
  await one.advance();
  const other = await openTab(one.device, link);
  await other.advance();
  expect(one.phase).toBe("waiting");
  await other.solve(1);
  await one.device.clock.jump(61_000);
  await other.rest();
  await one.next();
  expect([one.scores[1], one.device.textsAt("game:").length]).toEqual([4, 1]);
});

test("a tab that is come back to catches up", async () => {
  const link = "?mode=hotseat&players=Ann&level=kids&seconds=600&scoring=no-luck";
  const one = await visit(link);
  await one.advance();
  const other = await openTab(one.device, link);
  await other.advance();
  await other.solve();
  other.page.close();
  one.page.fire(one.page.window, "focus");
  await one.rest();
  expect(one.scores).toEqual({ 1: 4 });
});
