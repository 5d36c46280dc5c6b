/** The worker: it starts Python, then passes text to the engine and back. */

import type { FromWorker, ToWorker } from "./protocol";
import { type Handle, startPython } from "./python";
import { LoadFailure } from "./runtime";

/** Each report costs the page a frame. A slow download still reports, for the watchdog's sake. */
const PROGRESS = { step: 1 / 16, ms: 1000 };

let handle: Handle;

function tell(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  console.warn(error);
  tell({ type: "failed", reason: error instanceof LoadFailure ? error.reason : "crashed" });
}

async function start(isIpad: boolean): Promise<void> {
  tell({ type: "progress", fraction: 0 });
  let told = { fraction: 0, at: performance.now() };
  handle = await startPython(isIpad, (fraction) => {
    const at = performance.now();
    const isNews = fraction - told.fraction >= PROGRESS.step || at - told.at >= PROGRESS.ms;
    if (!isNews && fraction < 1) return;
    told = { fraction, at };
    tell({ type: "progress", fraction });
  });
  tell({ type: "ready" });
}

function answer(text: string): void {
  tell({ type: "working" });
  try {
    tell({ type: "reply", text: handle(text) });
  } catch (error) {
    // Python survives its own exceptions; anything else has broken the interpreter.
    if (error instanceof Error && error.name === "PythonError") {
      tell({ type: "raised", traceback: error.message });
    } else {
      fail(error);
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data.isIpad).catch(fail);
  else if (data.type === "ask") answer(data.text);
  else tell({ type: "pong" });
});
