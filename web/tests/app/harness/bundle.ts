/** The whole page as one function, which each simulated tab runs anew. */

import { compileFunction, runInNewContext } from "node:vm";
import { Window } from "happy-dom";
import { build, type Plugin, type Rolldown } from "vite";
import { artworkPlugin } from "../../../tools/artwork-plugin";

/** The members of `App` that a simulated tab uses, of which the last two are private. */
export interface App {
  open(): Promise<void>;
  draw(): void;
  readonly phase: string;
}

type PageScript = (window: Window) => { App: new (root: unknown) => App };

/** The globals of ours that happy-dom lacks, or that a test may replace. */
const ADDED_GLOBALS = ["Worker", "BroadcastChannel", "reportError", "print", "Date", "WebAssembly"];

/** Leaves out the styles and the worker's script, which a simulated tab has no use for. */
const withoutAssets: Plugin = {
  name: "without-assets",
  enforce: "pre",
  resolveId: (id) => (/\.css$|\?worker/.test(id) ? "\0asset" : null),
  load: (id) => (id === "\0asset" ? 'export default "asset";' : null),
};

/** Empties the drawings of the artwork, which would be half of all the elements to make. */
const withoutDrawings: Plugin = {
  name: "without-drawings",
  transform: (code, id) => (id.endsWith("?artwork") ? code.replace(/svg`[^`]*`/g, '""') : null),
};

async function bundle(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    plugins: [withoutAssets, artworkPlugin(), withoutDrawings],
    resolve: { conditions: ["browser", "production"] },
    define: {
      "import.meta.url": '"page.js"',
      // These two change while the page runs.
      innerWidth: "window.innerWidth",
      innerHeight: "window.innerHeight",
    },
    build: {
      write: false,
      minify: false,
      lib: { entry: "src/app/app.ts", name: "page", formats: ["iife"] },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/**
 * Compiles the bundle so that it takes the browser's globals from the window that it is given.
 * Running it in the window's own context would be several times slower.
 */
function compile(code: string): PageScript {
  const [window, language] = [new Window(), runInNewContext("globalThis")];
  const words = new Set(code.match(/\w+/g));
  const used = [...words].filter(
    (word) => word in window && !(word in language) && !/^\d/.test(word),
  );
  const names = new Set([...used, ...ADDED_GLOBALS]);
  names.delete("window");
  const body = `const { ${[...names]} } = window, globalThis = window; ${code}; return page;`;
  return compileFunction(body, ["window"], { filename: "page.js" }) as PageScript;
}

// Each test file loads this module anew, but all of them share one bundle.
const shared = globalThis as { sharedPageScript?: PageScript };
shared.sharedPageScript ??= compile(await bundle());
export const loadScripts = shared.sharedPageScript;
