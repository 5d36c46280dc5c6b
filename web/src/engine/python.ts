/** Starts Pyodide and installs the engine's wheel. Runs in the worker. */

import type * as Pyodide from "pyodide";
import { addressOf, downloadAll, files, LoadFailure, lockInfo } from "./runtime";

export type Handle = (request: string) => string;

export async function startPython(
  isIpad: boolean,
  onProgress: (fraction: number) => void,
): Promise<Handle> {
  if (isIpad) admitToBeingAnIpad();
  disableStackSwitching();
  const downloads = await downloadAll(onProgress);
  answerFetchesFrom(downloads);

  const pyodide = await Promise.race([loadPyodide(), wasmFailure()]);
  await pyodide.pyimport("micropip").install.callKwargs(addressOf(files.wheel), { deps: false });
  downloads.clear();

  const handle: Handle = pyodide.pyimport("ubongo.bridge.entry").handle;
  JSON.parse(handle('{"op":"hello"}'));
  return handle;
}

async function loadPyodide(): Promise<Pyodide.PyodideAPI> {
  // Both scripts come from the HTTP cache, where their verified downloads have just put them.
  const [loader]: [typeof Pyodide, unknown] = await Promise.all([
    import(/* @vite-ignore */ addressOf(files.loader)),
    import(/* @vite-ignore */ addressOf(files.glue)),
  ]).catch((error) => {
    throw new LoadFailure(error instanceof SyntaxError ? "old-browser" : "download");
  });
  const folder = new URL(".", addressOf(files.wasm)).href;
  return loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: addressOf(files.stdlib),
    lockFileContents: { info: lockInfo, packages: {} },
  });
}

/**
 * Pyodide avoids a WebAssembly GC crash on iOS if `navigator` shows an iPad. But iPadOS calls
 * itself a Mac, and the touch points that give it away are not visible in a worker.
 */
function admitToBeingAnIpad(): void {
  Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
}

/** Stack switching has crashed tabs, and a synchronous engine has no use for it. */
function disableStackSwitching(): void {
  for (const name of ["Suspending", "Suspender", "promising"]) {
    Reflect.deleteProperty(WebAssembly, name);
  }
}

/** Pyodide and micropip fetch for themselves; they get the verified bytes, and nothing else. */
function answerFetchesFrom(downloads: Map<string, BodyInit>): void {
  globalThis.fetch = async (input) => {
    const address = input instanceof Request ? input.url : String(input);
    const { body } = new Response(downloads.get(address));
    if (!body) return new Response(null, { status: 404 });
    if (address === addressOf(files.stdlib)) {
      return new Response(body.pipeThrough(new DecompressionStream("gzip")));
    }
    const type = address === addressOf(files.wasm) ? "application/wasm" : "application/zip";
    return new Response(body, { headers: { "Content-Type": type } });
  };
}

/** Rejects if the wasm cannot start, where Pyodide would only log that and wait for ever. */
function wasmFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((error) => {
        reject(error instanceof WebAssembly.CompileError ? new LoadFailure("old-browser") : error);
        throw error;
      });
  });
}
