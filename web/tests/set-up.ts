/**
 * Gives each file a new window and new modules, and each test empty storage, real time and no
 * network.
 */

import { Storage } from "happy-dom";
import { afterAll, afterEach, beforeEach, vi } from "vitest";
import { builtinEnvironments } from "vitest/runtime";

const happyDOM = { url: "http://localhost/ubongo/" };
const environment = await builtinEnvironments["happy-dom"].setup(globalThis, { happyDOM });
vi.resetModules();

afterAll(async () => {
  vi.unstubAllGlobals();
  await environment.teardown(globalThis);
});

// Newer versions of Node have a `localStorage` of their own, which would hide the DOM's.
beforeEach(() => void vi.stubGlobal("localStorage", new Storage()));
beforeEach(() => void vi.stubGlobal("sessionStorage", new Storage()));
beforeEach(() => void vi.stubGlobal("fetch", () => Promise.reject(new TypeError("No network."))));
afterEach(() => void vi.useRealTimers());
