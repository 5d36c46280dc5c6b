import { defineConfig } from "vite";
import { artworkPlugin } from "./tools/artwork-plugin.ts";
import { chunkOf } from "./tools/chunks.ts";
import { licencesPlugin } from "./tools/licences-plugin.ts";
import { offlinePlugin } from "./tools/offline-plugin.ts";
import { runtimePlugin } from "./tools/runtime-plugin.ts";

export default defineConfig({
  base: "./",
  plugins: [artworkPlugin(), runtimePlugin(), licencesPlugin(), offlinePlugin()],
  css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
  worker: { format: "es" },
  build: {
    target: ["safari16.4", "chrome112"],
    assetsInlineLimit: 0, // the page's security policy forbids data: addresses
    modulePreload: { polyfill: false },
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: chunkOf }], includeDependenciesRecursively: false },
      },
    },
  },
});
