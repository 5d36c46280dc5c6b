/** Each test starts with empty storage, real time and no network. */

import { Storage } from "happy-dom";
import { afterEach, beforeEach, vi } from "vitest";

// Newer versions of Node have a `localStorage` of their own, which would hide the DOM's.
beforeEach(() => void vi.stubGlobal("localStorage", new Storage()));
beforeEach(() => void vi.stubGlobal("sessionStorage", new Storage()));
beforeEach(() => void vi.stubGlobal("fetch", () => Promise.reject(new TypeError("No network."))));
afterEach(() => void vi.useRealTimers());
