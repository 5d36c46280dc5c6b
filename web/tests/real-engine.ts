/**
 * The real engine, without a browser. It runs in Pyodide, unless UBONGO_PYTHON names a Python
 * program, which is about three times as fast.
 */

import { type Interpreter, startCPython, startPyodide } from "./interpreters";

const program = process.env.UBONGO_PYTHON;
// Each test file loads this module anew, but all of them share one interpreter.
const shared = globalThis as { sharedInterpreter?: Interpreter };
shared.sharedInterpreter ??= program ? startCPython(program) : await startPyodide();
const interpreter = shared.sharedInterpreter;

/** Calls a function of tests/page_requests.py, and returns its value or throws its traceback. */
export function callPython(name: string, ...values: unknown[]) {
  const { value, traceback } = JSON.parse(interpreter(JSON.stringify([name, ...values])));
  if (traceback) throw new Error(traceback);
  return value;
}

/** Returns the entry of an engine with a game of its own, as each tab has. */
export function newEngine(): (request: string) => string {
  const bridge = callPython("open_bridge");
  return (request) => callPython("handle", bridge, request);
}
