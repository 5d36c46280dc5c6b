/**
 * When a snapshot is made and trusted, with the real client and stand-ins for its workers.
 * tests/browser/offline/test_snapshot.py makes and restores a real snapshot.
 */

import { beforeEach, expect, test, vi } from "vitest";
import { Engine, type Status } from "../../src/engine/client";
import type { FromWorker, Start, ToWorker } from "../../src/engine/protocol";
import { Snapshots } from "../../src/platform/snapshots";

vi.mock("../../src/engine/worker?worker&url", () => ({ default: "worker.js" }));
vi.mock("../../src/engine/browser", () => ({
  canRunPython: () => true,
  isIpad: false,
  moduleWorker: () => new StandIn(),
}));

type Job = "boot" | "restore" | "make";
/**
 * A mishap is what goes wrong with a job. "never ends" stands for a killed tab: the test goes on to
 * a new tab without a `pagehide`.
 */
type Mishap = "fails" | "raises at a request" | "never ends";

const LOCATION = { cacheName: "copy", address: "snapshot" };

/** The job of each worker that the latest tab has started. */
let jobs: Job[];
let mishaps: Partial<Record<Job, Mishap>>;
let isInCache: boolean;

/** A worker that does its job at once, unless `mishaps` says otherwise. */
class StandIn {
  onmessage?: (event: { data: FromWorker }) => void;
  private mishap: Mishap | undefined;

  postMessage(message: ToWorker): void {
    if (message.type === "ping") this.tell({ type: "pong" });
    else if (message.type !== "ask") this.start(message);
    else if (this.mishap === "raises at a request") this.tell({ type: "raised", traceback: "" });
    else this.tell({ type: "reply", text: "{}" });
  }

  terminate(): void {}

  private start({ type, snapshot }: Start): void {
    const wayToStart = snapshot ? "restore" : "boot";
    const job = type === "start" ? wayToStart : "make";
    jobs.push(job);
    this.mishap = mishaps[job];
    this.tell({ type: "progress", fraction: 1 });
    if (this.mishap === "never ends") return;
    if (this.mishap === "fails") {
      this.tell({ type: "failed", reason: "crashed" });
      return;
    }
    if (job === "make") isInCache = true;
    this.tell({ type: "ready" });
  }

  private tell(data: FromWorker): void {
    queueMicrotask(() => this.onmessage?.({ data }));
  }
}

/** A visit to the game, which starts the engine and sends it a first request. */
class Tab {
  readonly snapshots = new Snapshots();
  readonly states: Status["state"][] = [];
  reply: unknown;

  /** Opens a tab in place of the last one, whose timers stop. */
  static async open(mishapsOfThisVisit: typeof mishaps = {}): Promise<Tab> {
    vi.clearAllTimers();
    [jobs, mishaps] = [[], mishapsOfThisVisit];
    const tab = new Tab();
    const engine = new Engine(({ state }) => tab.states.push(state), tab.snapshots);
    engine.start();
    void engine.ask({ op: "hello" }).then((reply) => {
      tab.reply = reply;
    });
    await vi.advanceTimersByTimeAsync(0);
    return tab;
  }

  /** Stays idle for long enough to make a snapshot. */
  async idle(): Promise<void> {
    this.snapshots.offer(LOCATION);
    await vi.advanceTimersByTimeAsync(3000);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  isInCache = false;
  const cache = {
    delete(address: string) {
      if (address === LOCATION.address) isInCache = false;
    },
  };
  vi.stubGlobal("caches", { has: (name: string) => name === "copy", open: () => cache });
});

async function makeSnapshot(): Promise<void> {
  await (await Tab.open()).idle();
  expect([jobs, isInCache]).toEqual([["boot", "make"], true]);
}

test("an idle visit makes a snapshot, and every later visit restores it", async () => {
  await makeSnapshot();
  for (let visits = 0; visits < 3; visits++) {
    await (await Tab.open()).idle();
    expect(jobs).toEqual(["restore"]);
  }
});

test.each<Mishap>(["fails", "raises at a request"])(
  "a restored worker that %s is silently replaced, and its snapshot is deleted",
  async (mishap) => {
    await makeSnapshot();
    const tab = await Tab.open({ restore: mishap });
    expect([jobs, tab.reply, isInCache]).toEqual([["restore", "boot"], {}, false]);
    expect(tab.states).not.toContain("failed");

    await Tab.open();
    expect(jobs).toEqual(["boot"]);
  },
);

test("after two tabs have died restoring, the snapshot is deleted and none is made", async () => {
  await makeSnapshot();
  for (let deaths = 0; deaths < 2; deaths++) {
    await Tab.open({ restore: "never ends" });
    expect(jobs).toEqual(["restore"]);
  }
  await (await Tab.open()).idle();
  expect([jobs, isInCache]).toEqual([["boot"], false]);
});

test("a device with little memory makes no snapshot", async () => {
  vi.stubGlobal("navigator", { deviceMemory: 1 });
  await (await Tab.open()).idle();
  expect(jobs).toEqual(["boot"]);
});

test("making is tried once in a visit, and no more after a failure and a death", async () => {
  const tab = await Tab.open({ make: "fails" });
  await tab.idle();
  tab.snapshots.offer(undefined);
  await tab.idle();
  expect(jobs).toEqual(["boot", "make"]);

  await (await Tab.open({ make: "never ends" })).idle();
  expect(jobs).toEqual(["boot", "make"]);
  await (await Tab.open()).idle();
  expect(jobs).toEqual(["boot"]);
});

test("three tabs that start together keep the snapshot", async () => {
  await makeSnapshot();
  const tabs = [new Snapshots(), new Snapshots(), new Snapshots()];
  for (const tab of tabs) tab.begin();
  for (const tab of tabs) {
    tab.end("worked");
    tab.offer(LOCATION);
  }
  vi.advanceTimersByTime(900);
  expect(new Snapshots().begin()).toEqual(LOCATION);
});
