/** The real engine in Pyodide, without a browser. */

import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ indexURL: resolve("node_modules/pyodide") });
pyodide.mountNodeFS("/engine", resolve("../py_core"));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/engine")
from ubongo.bridge.entry import Bridge`);

/** Returns the entry of an engine with a game of its own, as each tab has. */
export function newEngine(): (request: string) => string {
  return pyodide.runPython("Bridge().handle");
}
