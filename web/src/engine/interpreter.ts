/** Starts Pyodide from verified files. Runs in the worker. */

import type * as Pyodide from "pyodide";
import { addressOf, type Downloads, files, LoadFailure, lockInfo } from "./runtime";

/** The scripts need no download of their own where the service worker verifies them. */
type Files = Downloads<"wasm" | "stdlib"> & Partial<Downloads<"loader" | "glue">>;
type Options = NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]> & {
  _makeSnapshot?: boolean;
  _loadSnapshot?: Promise<Uint8Array>;
};

/** Pyodide and micropip fetch for themselves; they get these verified bytes, and nothing else. */
export const fetchable = new Map<string, BodyInit>();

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

/** Both scripts come from a cache, where their verified downloads have just put them. */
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
 * Pyodide avoids a WebAssembly GC crash on iOS if `navigator` shows an iPad. But iPadOS calls
 * itself a Mac, and the touch points that give it away are not visible in a worker.
 */
export function admitToBeingAnIpad(): void {
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
}

/** Stack switching has crashed tabs, and a synchronous engine has no use for it. */
function disableStackSwitching(): void {
  for (const name of ["Suspending", "Suspender", "promising"]) {
    Reflect.deleteProperty(WebAssembly, name);
  }
}

function answerFetches(): void {
  globalThis.fetch = async (input) => {
    const body = fetchable.get(input instanceof Request ? input.url : String(input));
    return new Response(body, { status: body ? 200 : 404 });
  };
}

/**
 * Gives Pyodide the module that is compiled already, in place of the one that it would fetch.
 * Rejects if that cannot start, where Pyodide would only log the fault and wait for ever.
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
