import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";

/** Puts the file that licences.py wrote at the site's root, in time for the offline copy. */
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
