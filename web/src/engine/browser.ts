/** What the page must know about the browser before it starts a worker. */

// biome-ignore format: one section of the module on each line
const FEATURE_PROBE = Uint8Array.of(
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // header
  1, 5, 1, 0x60, 1, 0x6f, 0, // a type that takes an externref
  13, 3, 1, 0, 0, // an exception tag
);

/** Old tablets lack some of what Pyodide needs, and Lockdown Mode lacks WebAssembly itself. */
export function canRunPython(): boolean {
  return (
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    WebAssembly.validate(FEATURE_PROBE)
  );
}

/** A browser without module workers never reads the `type` option. */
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
