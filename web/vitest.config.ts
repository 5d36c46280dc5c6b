import { defineConfig } from "vitest/config";

// Apart from vite.config.ts, whose plugins need Python's runtime.
export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    environment: "happy-dom",
    environmentOptions: { happyDOM: { url: "http://localhost/ubongo/" } },
    setupFiles: ["tests/set-up.ts"],
    restoreMocks: true,
    unstubGlobals: true,
  },
});
