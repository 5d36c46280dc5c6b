import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { Release } from "../src/offline/protocol.ts";

const SOURCE = fileURLToPath(new URL("../src/offline/service-worker.ts", import.meta.url));
const SCRIPT = "sw.js";
/** The picture for link previews. The game never loads it, so the offline copy leaves it out. */
const PREVIEW = "preview.png";

/** Builds the service worker, and gives it the hash of every file that the offline copy holds. */
export function offlinePlugin(): Plugin {
  return {
    name: "ubongo-offline",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: SOURCE, fileName: SCRIPT });
    },
    writeBundle({ dir = "" }, bundle) {
      const worker = bundle[SCRIPT];
      if (worker?.type !== "chunk" || worker.imports.length > 0) {
        this.error(
          "The service worker is a classic script: it may share only types with the page.",
        );
      }
      const release = JSON.stringify(releaseOf(dir));
      writeFileSync(join(dir, SCRIPT), `const __RELEASE__=${release};\n${worker.code}`);
    },
  };
}

/** Returns the hash of each file of a built site, and an id that changes if any file does. */
function releaseOf(site: string): Release {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => path !== SCRIPT && path !== PREVIEW)
    // Pages leaves dotfiles out, and one missing file would fail every install.
    .filter((path) => !/(^|\/)\./.test(path))
    .sort();
  const hashes = Object.fromEntries(
    paths.map((path) => [path, sha256(readFileSync(join(site, path))).toString("base64")]),
  );
  return { id: sha256(JSON.stringify(hashes)).toString("hex").slice(0, 12), hashes };
}

function sha256(content: string | Buffer): Buffer {
  return createHash("sha256").update(content).digest();
}
