import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };
import type { Plugin } from "vite";
import { checksum } from "../src/engine/checksum.ts";

/** Puts each runtime file in a folder named by its content, and tells the worker where it is. */
export function runtimePlugin(): Plugin {
  const listing = process.env.UBONGO_RUNTIME;
  if (!listing) throw new Error("The site needs Python's runtime: run `python scripts/build.py`.");

  const files = Object.entries<string>(JSON.parse(listing)).map(([role, origin]) => {
    const source = readFileSync(origin);
    const hash = createHash("sha256").update(source).digest("hex").slice(0, 12);
    // The hash names the folder because a wheel's own name must stay as it is.
    return { role, source, path: `runtime/${hash}/${basename(origin)}` };
  });
  const described = files.map(({ role, source, path }) => [
    role,
    { path, size: source.length, checksum: checksum(new Uint8Array(source)) },
  ]);
  const runtime = { files: Object.fromEntries(described), lockInfo: lock.info };

  return {
    name: "ubongo-runtime",
    config: () => ({ define: { __RUNTIME__: JSON.stringify(runtime) } }),
    generateBundle() {
      for (const { path, source } of files) {
        this.emitFile({ type: "asset", fileName: path, source });
      }
    },
  };
}
