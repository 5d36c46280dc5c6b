/** The worker: it starts Python, then passes text to the engine and back. */

import { admitToBeingAnIpad } from "./interpreter";
import type { FromWorker, Start, ToWorker } from "./protocol";
import { type Handle, startPython } from "./python";
import { LoadFailure } from "./runtime";
import { makeSnapshot, restoreSnapshot } from "./snapshot";

/**
 * Progress is reported after this much of the download, or after this long. Each report costs the
 * page a frame, but a slow download must still show the watchdog that it is alive.
 */
const PROGRESS = { step: 1 / 16, ms: 1000 };

let handle: Handle;

function tellPage(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  console.warn(error);
  tellPage({ type: "failed", reason: error instanceof LoadFailure ? error.reason : "crashed" });
}

/** Starts the engine or makes a snapshot, and tells the page of the progress and the end. */
async function start({ type, isIpad, snapshot }: Start): Promise<void> {
  const restoring = type === "start" && snapshot;
  // With a snapshot there is nothing to download, and the page can load the rest of itself.
  tellPage({ type: "progress", fraction: restoring ? 1 : 0 });
  let lastReport = { fraction: 0, at: performance.now() };
  const onProgress = (fraction: number) => {
    const at = performance.now();
    const isStep = fraction - lastReport.fraction >= PROGRESS.step;
    if (!isStep && at - lastReport.at < PROGRESS.ms && fraction < 1) return;
    lastReport = { fraction, at };
    tellPage({ type: "progress", fraction });
  };
  if (isIpad) admitToBeingAnIpad();
  if (type === "make-snapshot") await makeSnapshot(snapshot, onProgress);
  else handle = await (restoring ? restoreSnapshot(restoring) : startPython(onProgress));
  tellPage({ type: "ready" });
}

/** Runs one request in the engine, and sends the page the reply or the error. */
function answer(text: string): void {
  tellPage({ type: "working", characters: text.length });
  try {
    tellPage({ type: "reply", text: handle(text) });
  } catch (error) {
    // Python survives its own exceptions; anything else has broken the interpreter.
    if (error instanceof Error && error.name === "PythonError") {
      tellPage({ type: "raised", traceback: error.message });
    } else {
      fail(error);
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "ask") answer(data.text);
  else if (data.type === "ping") tellPage({ type: "pong" });
  else start(data).catch(fail);
});
