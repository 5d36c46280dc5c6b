/** Starts Pyodide and installs the engine's wheel. Runs in the worker. */

import type * as Pyodide from "pyodide";
import { addressOf, type Downloads, downloadAll, files, LoadFailure, lockInfo } from "./runtime";

export type Handle = (request: string) => string;

const NEWLINE = 10;

export async function startPython(
  isIpad: boolean,
  onProgress: (fraction: number) => void,
): Promise<Handle> {
  if (isIpad) admitToBeingAnIpad();
  disableStackSwitching();
  const downloads = downloadAll(onProgress);
  const [loader, wasm, stdlib, wheel, bytecode] = await Promise.all([
    importPyodide(downloads),
    downloads.wasm.then(compile),
    downloads.stdlib.then(gunzip),
    downloads.wheel,
    downloads.bytecode.then(gunzip),
  ]);
  const answers = new Map<string, BodyInit>([
    [addressOf(files.stdlib), stdlib],
    [addressOf(files.wheel), wheel],
  ]);
  answerFetchesFrom(answers);

  const pyodide = await Promise.race([instantiateFrom(wasm), loadPyodide(loader)]);
  await pyodide.pyimport("micropip").install.callKwargs(addressOf(files.wheel), { deps: false });
  answers.clear();
  addBytecode(pyodide, new Uint8Array(bytecode));

  const handle: Handle = pyodide.pyimport("ubongo.bridge.entry").handle;
  JSON.parse(handle('{"op":"hello"}'));
  pyodide.runPython("import gc; gc.freeze(); gc.enable()"); // quick_start.py turned it off
  return handle;
}

/** Both scripts come from a cache, where their verified downloads have just put them. */
async function importPyodide(downloads: Downloads): Promise<typeof Pyodide> {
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

function gunzip(bytes: BufferSource): Promise<ArrayBuffer> {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

function loadPyodide(loader: typeof Pyodide): Promise<Pyodide.PyodideAPI> {
  const folder = new URL(".", addressOf(files.wasm)).href;
  return loader.loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: addressOf(files.stdlib),
    lockFileContents: { info: lockInfo, packages: {} },
  });
}

/**
 * Fills the engine's `__pycache__`; Python checks each file against the installed source.
 * The archive is a line of JSON with each file's size, and then the files.
 */
function addBytecode(pyodide: Pyodide.PyodideAPI, archive: Uint8Array): void {
  let at = archive.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  for (const [path, size] of Object.entries<number>(sizes)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, archive.subarray(at, at + size));
    at += size;
  }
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
function answerFetchesFrom(answers: Map<string, BodyInit>): void {
  globalThis.fetch = async (input) => {
    const body = answers.get(input instanceof Request ? input.url : String(input));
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
