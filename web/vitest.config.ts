import { defineConfig } from "vitest/config";
import { artworkPlugin } from "./tools/artwork-plugin.ts";

// This is separate from vite.config.ts, whose other plugins need Python's runtime.
export default defineConfig({
  plugins: [artworkPlugin()],
  test: {
    include: ["tests/**/*.test.ts"],
    // Loading happy-dom and Pyodide takes longer than most files' tests, so the files share a
    // process. The set-up still gives each file a new window and new copies of our modules.
    isolate: false,
    maxWorkers: 1,
    // With Node's usual settings, collecting happy-dom's garbage takes a quarter of the time.
    execArgv: ["--min-semi-space-size=128", "--max-semi-space-size=128", "--single-threaded-gc"],
    setupFiles: ["tests/set-up.ts"],
    // lit-html remembers the document that it was loaded in, so each file needs a new copy too.
    server: { deps: { inline: ["lit-html"] } },
    // check.py runs these tests at a low priority, so they may wait long for the browsers.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // A mock remembers each element that it was called on, and with it that element's whole window.
    clearMocks: true,
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
  },
});
