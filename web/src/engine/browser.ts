/** What the page must know about the browser before it starts a worker. */

// biome-ignore format: one section of the module on each line
/** A tiny WebAssembly module that is valid only where the features that Pyodide needs exist. */
const FEATURE_PROBE = Uint8Array.of(
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // header
  1, 5, 1, 0x60, 1, 0x6f, 0, // a type that takes an externref
  13, 3, 1, 0, 0, // an exception tag
);

/** Returns whether this browser can run Pyodide. Old tablets and Lockdown Mode cannot. */
export function canRunPython(): boolean {
  return (
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    WebAssembly.validate(FEATURE_PROBE)
  );
}

/**
 * Starts a module worker, or returns undefined if the browser has no module workers. Such a browser
 * gives itself away by never reading the `type` option.
 */
export function moduleWorker(address: string): Worker | undefined {
  let understood = false;
  const worker = new Worker(address, {
    get type(): WorkerType {
      understood = true;
      return "module";
    },
  });
  if (understood) return worker;
  worker.terminate();
  return undefined;
}

const { userAgent, platform, maxTouchPoints } = navigator;

export const isIphone = /iPhone|iPod/.test(userAgent);

/** Safari on an iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIpad =
  /iPad/.test(userAgent) ||
  (!isIphone && maxTouchPoints > 0 && (/Macintosh/.test(userAgent) || platform === "MacIntel"));
