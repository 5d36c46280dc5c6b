/** The usual start: micropip installs the engine's wheel. Runs in the worker. */

import type { PyodideAPI } from "pyodide";
import { fetchable, gunzip, startInterpreter } from "./interpreter";
import { addressOf, downloadAll, files } from "./runtime";

/** The engine's entry point, which takes a request and returns a reply, both as JSON text. */
export type Handle = (request: string) => string;

export const ALL_FILES = ["loader", "glue", "wasm", "stdlib", "wheel", "bytecode"] as const;
const NEWLINE = 10;

/** Downloads Pyodide, installs the engine in it, and resolves with the engine's entry point. */
export async function startPython(onProgress: (fraction: number) => void): Promise<Handle> {
  const downloads = downloadAll(ALL_FILES, onProgress);
  const [pyodide, wheel, bytecode] = await Promise.all([
    startInterpreter(downloads),
    downloads.wheel,
    downloads.bytecode.then(gunzip),
  ]);
  fetchable.set(addressOf(files.wheel), wheel);
  await pyodide.pyimport("micropip").install.callKwargs(addressOf(files.wheel), { deps: false });
  fetchable.clear();
  addBytecode(pyodide, bytecode);
  return engineIn(pyodide);
}

/** Imports the engine, warms it up with one request, and returns its entry point. */
export function engineIn(pyodide: PyodideAPI): Handle {
  const handle: Handle = pyodide.pyimport("ubongo.bridge.entry").handle;
  JSON.parse(handle('{"op":"hello"}'));
  // The collector was paused for a quick start. Freezing keeps it from ever scanning the modules.
  pyodide.runPython("import gc; gc.freeze(); gc.enable()");
  return handle;
}

/**
 * Unpacks precompiled bytecode into the engine's `__pycache__`, to make importing faster. The
 * archive is a line of JSON with each file's size, and then the files. Python checks each file
 * against the installed source.
 */
export function addBytecode(pyodide: PyodideAPI, buffer: ArrayBuffer): void {
  const archive = new Uint8Array(buffer);
  let offset = archive.indexOf(NEWLINE) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  for (const [path, size] of Object.entries<number>(sizes)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, archive.subarray(offset, offset + size));
    offset += size;
  }
}
