/** The two interpreters in which the tests can run the engine: Pyodide and CPython. */

import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Passes a line of JSON to tests/page_requests.py, and returns the line that answers it. */
export type Interpreter = (call: string) => string;

export async function startPyodide(): Promise<Interpreter> {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ indexURL: resolve("node_modules/pyodide") });
  pyodide.mountNodeFS("/engine", resolve("../py_core"));
  pyodide.mountNodeFS("/tests", resolve("../tests"));
  return pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/engine", "/tests"]
from page_requests import answer
answer`);
}

/** Starts a Python program, which ends when our process does. This does not work on Windows. */
export function startCPython(program: string): Interpreter {
  const [calls, answers] = [openPipe(), openPipe()];
  spawn(program, ["../tests/page_requests.py"], {
    env: { ...process.env, PYTHONPATH: resolve("../py_core") },
    stdio: [calls.reader, answers.writer, "inherit"],
  }).unref();
  closeSync(calls.reader);
  closeSync(answers.writer);
  return (call) => {
    writeSync(calls.writer, `${call}\n`);
    return readLine(answers.reader);
  };
}

/** Returns the two ends of a pipe. Unlike Node's own pipes, they can be used without `await`. */
function openPipe(): { reader: number; writer: number } {
  const folder = mkdtempSync(join(tmpdir(), "ubongo-"));
  const path = join(folder, "pipe");
  execFileSync("mkfifo", [path]);
  // Opening one end waits for the other end, unless both are open already.
  const bothEnds = openSync(path, constants.O_RDWR);
  const ends = { reader: openSync(path, "r"), writer: openSync(path, "w") };
  closeSync(bothEnds);
  rmSync(folder, { recursive: true });
  return ends;
}

const buffer = Buffer.alloc(65_536);

/** Waits for a line of ASCII text, and returns it. */
function readLine(reader: number): string {
  let line = "";
  while (!line.endsWith("\n")) {
    const length = readSync(reader, buffer);
    if (length === 0) throw new Error("Python has ended. The cause is above.");
    line += buffer.toString("ascii", 0, length);
  }
  return line;
}
