/** Starts Pyodide from verified files. Runs in the worker. */

import type * as Pyodide from "pyodide";
import { addressOf, type Downloads, files, LoadFailure, lockInfo } from "./runtime";

/**
 * The downloads that Pyodide needs. Its two scripts are optional where the service worker verifies
 * them.
 */
type Files = Downloads<"wasm" | "stdlib"> & Partial<Downloads<"loader" | "glue">>;
type Options = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]> & {
  _makeSnapshot?: boolean;
  _loadSnapshot?: Promise<Uint8Array>;
};

/** The verified files by address. Pyodide's and micropip's own fetches get only these. */
export const fetchable = new Map<string, BodyInit>();

/** Starts Pyodide from files that are being downloaded, and resolves with its API. */
export async function startInterpreter(
  downloads: Files,
  options: Options = {},
): Promise<Pyodide.PyodideAPI> {
  disableStackSwitching();
  const [loader, wasm, stdlib] = await Promise.all([
    importPyodide(downloads),
    downloads.wasm.then(compile),
    downloads.stdlib.then(gunzip),
  ]);
  const folder = new URL(".", addressOf(files.wasm)).href;
  const stdLibURL = addressOf(files.stdlib);
  fetchable.set(stdLibURL, stdlib);
  answerFetches();
  const pyodide = await Promise.race([
    instantiateFrom(wasm),
    loader.loadPyodide({
      indexURL: folder,
      packageBaseUrl: folder,
      stdLibURL,
      lockFileContents: { info: lockInfo, packages: {} },
      ...options,
    }),
  ]);
  fetchable.clear();
  return pyodide;
}

/** Imports Pyodide's two scripts, from the cache that their verified downloads have just filled. */
async function importPyodide(downloads: Files): Promise<typeof Pyodide> {
  await Promise.all([downloads.loader, downloads.glue]);
  const [loader] = await Promise.all([
    import(/* @vite-ignore */ addressOf(files.loader)),
    import(/* @vite-ignore */ addressOf(files.glue)),
  ]).catch((error) => {
    throw new LoadFailure(error instanceof SyntaxError ? "old-browser" : "download");
  });
  return loader;
}

/** Compiles Pyodide's WebAssembly. A compile error means that the browser is too old. */
function compile(bytes: BufferSource): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new LoadFailure("old-browser") : error;
  });
}

export function gunzip(bytes: BufferSource): Promise<ArrayBuffer> {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * Adds "iPad" to the worker's user agent, so that Pyodide avoids a WebAssembly GC crash on iOS.
 * iPadOS calls itself a Mac, and a worker cannot see the touch points that give it away.
 */
export function admitToBeingAnIpad(): void {
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
}

/** Hides WebAssembly's stack switching from Pyodide. It has crashed tabs, and we do not need it. */
function disableStackSwitching(): void {
  for (const name of ["Suspending", "Suspender", "promising"]) {
    Reflect.deleteProperty(WebAssembly, name);
  }
}

/** Replaces the worker's `fetch` by one that serves only the files in `fetchable`. */
function answerFetches(): void {
  globalThis.fetch = async (input) => {
    const body = fetchable.get(input instanceof Request ? input.url : String(input));
    return new Response(body, { status: body ? 200 : 404 });
  };
}

/**
 * Makes Pyodide use our compiled module instead of fetching its own. The promise never resolves. It
 * rejects if the module cannot start, where Pyodide would only log the error and wait for ever.
 */
function instantiateFrom(module: WebAssembly.Module): Promise<never> {
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const started = WebAssembly.instantiate(module, imports);
      started.catch(reject);
      return started.then((instance) => ({ module, instance }));
    };
  });
}
