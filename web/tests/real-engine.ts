/** The real engine in Pyodide, without a browser. */

import { resolve } from "node:path";
import { loadPyodide, type PyodideAPI } from "pyodide";

async function startPython(): Promise<PyodideAPI> {
  const python = await loadPyodide({ indexURL: resolve("node_modules/pyodide") });
  python.mountNodeFS("/engine", resolve("../py_core"));
  python.mountNodeFS("/tests", resolve("../tests"));
  python.runPython(`
import gc, sys
sys.dont_write_bytecode = True
sys.path += ["/engine", "/tests"]
from ubongo.bridge.entry import Bridge
gc.freeze()`);
  return python;
}

// Each test file loads this module anew, but all of them share one interpreter.
const shared = globalThis as { sharedPyodide?: PyodideAPI };
shared.sharedPyodide ??= await startPython();
export const pyodide = shared.sharedPyodide;

/** Returns the entry of an engine with a game of its own, as each tab has. */
export function newEngine(): (request: string) => string {
  return pyodide.runPython("Bridge().handle");
}
