import { expect, test, vi } from "vitest";
import { Snapshots } from "../../src/platform/snapshots";

vi.mock("../../src/engine/connection", () => ({
  Connection: class {
    constructor(_: unknown, hear: (news: object) => void) {
      setTimeout(hear, 0, { type: "ready" });
    }
    close() {}
  },
}));

test("three tabs that start together keep the snapshot", () => {
  const spare = { cacheName: "copy", address: "snapshot" };
  vi.useFakeTimers();
  new Snapshots().offer(spare);
  vi.runAllTimers();

  const tabs = [new Snapshots(), new Snapshots(), new Snapshots()];
  for (const tab of tabs) tab.begin();
  for (const tab of tabs) {
    tab.end("worked");
    tab.offer(spare);
  }
  vi.advanceTimersByTime(900);
  expect(new Snapshots().begin()).toEqual(spare);
});
