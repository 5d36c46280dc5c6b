import { defineConfig } from "vitest/config";

// Apart from vite.config.ts, whose plugins need Python's runtime.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    environment: "happy-dom",
    environmentOptions: { happyDOM: { url: "http://localhost/ubongo/" } },
    setupFiles: ["tests/set-up.ts"],
    // They run at the lowest priority, beside the browsers.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    restoreMocks: true,
    unstubGlobals: true,
  },
});
