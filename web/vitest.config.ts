import { defineConfig } from "vitest/config";
import { artworkPlugin } from "./tools/artwork-plugin.ts";

// This is separate from vite.config.ts, whose other plugins need Python's runtime.
export default defineConfig({
  plugins: [artworkPlugin()],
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
