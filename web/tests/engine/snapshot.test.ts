/**
 * Which snapshots the worker stores and accepts, with stand-ins for Python and the cache.
 * tests/browser/offline/test_snapshot.py makes and restores a real snapshot.
 */

import { beforeEach, expect, test, vi } from "vitest";
import { makeSnapshot, restoreSnapshot } from "../../src/engine/snapshot";

vi.mock("../../src/engine/runtime", () => ({
  downloadAll: () => ({ wheel: Promise.resolve(), bytecode: Promise.resolve() }),
  bytesOf: async (response: Response) => new Uint8Array(await response.arrayBuffer()),
}));
vi.mock("../../src/engine/python", () => ({
  ALL_FILES: [],
  addBytecode() {},
  engineIn: () => () => "{}",
}));
vi.mock("../../src/engine/interpreter", () => ({
  gunzip() {},
  async startInterpreter(_files: unknown, options: { _loadSnapshot?: Promise<Uint8Array> }) {
    restoredMemory = await options._loadSnapshot;
    return { FS: { writeFile() {} }, runPython() {}, makeMemorySnapshot: () => MEMORY };
  },
}));

const LOCATION = { cacheName: "copy", address: "snapshot" };
const MEMORY = Uint8Array.from({ length: 100 }, (_, index) => index);

let stored: Response | undefined;
let restoredMemory: Uint8Array | undefined;

function leaveFreeBytes(free: number): void {
  vi.stubGlobal("navigator", {
    storage: { estimate: () => ({ quota: 5000 + free, usage: 5000 }) },
  });
}

beforeEach(() => {
  stored = undefined;
  leaveFreeBytes(3 * MEMORY.length);
  const cache = {
    put(_address: string, response: Response) {
      stored = response;
    },
  };
  vi.stubGlobal("caches", { has: () => true, open: () => cache, match: () => stored });
});

test("the memory that was stored is restored", async () => {
  await makeSnapshot(LOCATION, () => {});
  await restoreSnapshot(LOCATION);
  expect(restoredMemory).toEqual(MEMORY);
});

test("no snapshot is stored unless three times its size is free", async () => {
  leaveFreeBytes(3 * MEMORY.length - 1);
  await expect(makeSnapshot(LOCATION, () => {})).rejects.toThrow("no room");
  expect(stored).toBeUndefined();
});

test("a missing snapshot is refused", async () => {
  await expect(restoreSnapshot(LOCATION)).rejects.toThrow("no snapshot");
});

test("another browser's snapshot is refused", async () => {
  await makeSnapshot(LOCATION, () => {});
  stored?.headers.set("Made-By", "another");
  await expect(restoreSnapshot(LOCATION)).rejects.toThrow("no snapshot");
});

test("a snapshot with one wrong bit is refused", async () => {
  await makeSnapshot(LOCATION, () => {});
  stored = new Response(MEMORY.with(50, 51), { headers: stored?.headers });
  await expect(restoreSnapshot(LOCATION)).rejects.toThrow("damaged");
});
