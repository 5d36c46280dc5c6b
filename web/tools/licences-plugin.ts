import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";

/** Copies the file that licences.py wrote to the site's root, before the offline copy is listed. */
export function licencesPlugin(): Plugin {
  const path = process.env.UBONGO_LICENCES;
  if (!path) throw new Error("The site needs its licences: run `python scripts/build.py`.");
  return {
    name: "ubongo-licences",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: basename(path), source: readFileSync(path) });
    },
  };
}
