/** The worker: it starts Python, then passes text to the engine and back. */

import { admitToBeingAnIpad } from "./interpreter";
import type { FromWorker, Start, ToWorker } from "./protocol";
import { type Handle, startPython } from "./python";
import { LoadFailure } from "./runtime";
import { makeSnapshot, restoreSnapshot } from "./snapshot";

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

async function start({ type, isIpad, snapshot }: Start): Promise<void> {
  const restoring = type === "start" && snapshot;
  // With a snapshot there is nothing to download, and the page can load the rest of itself.
  tell({ type: "progress", fraction: restoring ? 1 : 0 });
  let told = { fraction: 0, at: performance.now() };
  const onProgress = (fraction: number) => {
    const at = performance.now();
    const isStep = fraction - told.fraction >= PROGRESS.step;
    if (!isStep && at - told.at < PROGRESS.ms && fraction < 1) return;
    told = { fraction, at };
    tell({ type: "progress", fraction });
  };
  if (isIpad) admitToBeingAnIpad();
  if (type === "make-snapshot") await makeSnapshot(snapshot, onProgress);
  else handle = await (restoring ? restoreSnapshot(restoring) : startPython(onProgress));
  tell({ type: "ready" });
}

function answer(text: string): void {
  tell({ type: "working", characters: text.length });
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
  if (data.type === "ask") answer(data.text);
  else if (data.type === "ping") tell({ type: "pong" });
  else start(data).catch(fail);
});
