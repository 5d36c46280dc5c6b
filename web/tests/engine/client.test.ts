/** When the client gives a worker up. tests/browser/engine has it with real workers. */

import { beforeEach, expect, test, vi } from "vitest";
import { Engine, EngineLost, type Status } from "../../src/engine/client";
import type { FromWorker, ToWorker } from "../../src/engine/protocol";

vi.mock("../../src/engine/worker?worker&url", () => ({ default: "worker.js" }));
vi.mock("../../src/engine/browser", () => ({
  canRunPython: () => true,
  isIpad: false,
  moduleWorker: () => workers[workers.push(new StandIn()) - 1],
}));

/** Like a real worker, it says nothing of its own death. */
class StandIn {
  onmessage?: (event: { data: FromWorker }) => void;
  private alive = true;

  postMessage({ type }: ToWorker): void {
    const answers = { start: "ready", ping: "pong", ask: "reply" } as const;
    const data = { type: answers[type], text: "{}" };
    if (this.alive) queueMicrotask(() => this.onmessage?.({ data }));
  }

  terminate(): void {
    this.alive = false;
  }
}

let workers: StandIn[];
let engine: Engine;
let status: Status;

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(async () => {
  vi.useFakeTimers();
  workers = [];
  engine = new Engine((news) => {
    status = news;
  });
  engine.start();
  await pass(0);
});

async function kill(): Promise<void> {
  workers.at(-1)?.terminate();
  const outcome = engine.ask({ op: "hello" }).catch((error) => error);
  await pass(7);
  expect(await outcome).toBeInstanceOf(EngineLost);
}

test("a killed worker is replaced until it keeps dying, and Retry starts afresh", async () => {
  for (const state of ["ready", "ready", "failed"]) {
    await kill();
    expect(status.state).toBe(state);
  }
  expect(status).toEqual({ state: "failed", reason: "crashed" });
  engine.start();
  expect(await engine.ask({ op: "hello" })).toEqual({});
});

test("deaths that are a minute apart do not add up", async () => {
  for (let deaths = 0; deaths < 4; deaths++) {
    await kill();
    await pass(60);
  }
  expect([status.state, workers.length]).toEqual(["ready", 5]);
});

test("time spent hidden is not held against a worker", async () => {
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  workers[0].terminate();
  await pass(120);
  expect(workers).toHaveLength(1);
  hidden.mockReturnValue(false);
  await pass(7);
  expect(workers).toHaveLength(2);
});

test.each([
  [100, 2],
  [6_000_000, 1],
])("a minute's work on %i characters leaves %i workers started", async (characters, count) => {
  workers[0].terminate(); // it answers no ping while it works
  workers[0].onmessage?.({ data: { type: "working", characters } });
  await pass(60);
  expect(workers).toHaveLength(count);
});
