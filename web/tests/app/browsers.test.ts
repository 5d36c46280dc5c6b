/** What the page does about the habits of browsers and devices. */

import { expect, test, vi } from "vitest";
import { Device } from "./harness/device";
import { openTab, visit } from "./harness/player";
import { family } from "./harness/python";

const DESKTOP_CLASS =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15";
const OLD_IPAD =
  "Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) Version/16.4 Mobile/15E148 Safari/604.1";
const [INSTALL, FULL_SCREEN] = ["Add to Home Screen", "Full screen"];

test("an old browser is told what it needs", async () => {
  const player = await visit("", { globals: { WebAssembly: undefined } });
  expect(player.alert).toContain("Safari 16.4");
  expect(player.offers("Try again")).toBe(false);
});

test.each([
  ["an iPad", { userAgent: DESKTOP_CLASS }, [INSTALL]],
  ["an old iPad", { userAgent: OLD_IPAD }, [INSTALL]],
  ["an installed game", { userAgent: DESKTOP_CLASS, standalone: true }, []],
  ["a Mac", { userAgent: DESKTOP_CLASS, maxTouchPoints: 0 }, [FULL_SCREEN]],
])("%s is offered the way to fill its screen that suits it", async (_, navigator, offers) => {
  const player = await visit("#settings", { navigator });
  expect([INSTALL, FULL_SCREEN].filter((name) => player.offers(name))).toEqual(offers);
});

test("an iPad is told of its gestures only once", async () => {
  const player = await visit("?mode=table&level=kids", { navigator: { userAgent: DESKTOP_CLASS } });
  expect(player.count("[role=note]")).toBe(1);
  await player.advance();
  expect(player.count("[role=note]")).toBe(0);
  await player.leave();
  await player.start("Play");
  await player.advance();
  await player.open("?mode=table&level=easy");
  expect([player.offers("Roll"), player.count("[role=note]")]).toEqual([true, 0]);
});

test("Safari offers the home screen once, after a week's progress", async () => {
  const device = new Device({ stored: family(1, { days: 3 }), navigator: { userAgent: OLD_IPAD } });
  const player = await openTab(device);
  expect(player.offers("Keep my progress")).toBe(false);
  device.store(family(1, { days: 8 }));
  await player.open();
  await player.press("Keep my progress");
  expect(player.offers("Export to a file")).toBe(true);
  device.store(family(1, { days: 9 }));
  await player.open();
  expect(player.offers("Keep my progress")).toBe(false);
});

test("a refused or dropped wake lock is asked for again", async () => {
  const held = new Set<object>();
  async function grant() {
    const lock = { released: false, release: async () => drop(lock) };
    held.add(lock);
    return lock;
  }
  function drop(lock: object) {
    held.delete(Object.assign(lock, { released: true }));
  }
  const request = vi.fn().mockRejectedValue(new DOMException("Low power.", "NotAllowedError"));
  const player = await visit("?mode=hotseat&level=kids", { navigator: { wakeLock: { request } } });
  await player.advance();
  await player.device.clock.pass(2000);
  expect(request).toHaveBeenCalledTimes(2); // It asks at the start, and at the touch that rolled.

  request.mockImplementation(grant);
  for (const occasion of [
    () => player.tap(player.find("[role=timer]")),
    () => player.key("Shift"),
    () => player.page.setHidden(false),
  ]) {
    held.forEach(drop);
    await occasion();
    await occasion();
    await player.rest();
    expect(held.size).toBe(1);
  }
  await player.press("Pause");
  await player.key("Shift");
  expect(held.size).toBe(0);
});
