/** Each test starts with empty storage and real time. */

import { Storage } from "happy-dom";
import { afterEach, beforeEach, vi } from "vitest";

// Newer versions of Node have a `localStorage` of their own, which would hide the DOM's.
beforeEach(() => void vi.stubGlobal("localStorage", new Storage()));
afterEach(() => void vi.useRealTimers());
