/** Downloads and verifies the files that Python needs. Runs in the worker. */

import type { Lockfile } from "pyodide";
import { checksum } from "./checksum";
import type { Failure } from "./protocol";

type Role = "loader" | "glue" | "wasm" | "stdlib" | "wheel" | "bytecode";
type RuntimeFile = { path: string; size: number; checksum: number };
type Bytes = Uint8Array<ArrayBuffer>;
export type Downloads<Wanted extends Role> = Record<Wanted, Promise<Bytes>>;

/** Filled in by tools/runtime-plugin.ts. */
declare const __RUNTIME__: { files: Record<Role, RuntimeFile>; lockInfo: Lockfile["info"] };

export const { files, lockInfo } = __RUNTIME__;

/** Starting Pyodide replaces the global one, perhaps while a download has yet to try again. */
const { fetch } = globalThis;

export class LoadFailure extends Error {
  constructor(readonly reason: Failure) {
    super(reason);
  }
}

/** Returns a runtime file's URL. The worker's script lies one folder below the site's root. */
export function addressOf(file: RuntimeFile): string {
  return new URL(`../${file.path}`, location.href).href;
}

/**
 * Starts to download these files, and returns a promise for each, so that work on one can begin
 * before the others arrive. `offlineCopy` names a cache to try before the network.
 */
export function downloadAll<Wanted extends Role>(
  roles: readonly Wanted[],
  onProgress: (fraction: number) => void,
  offlineCopy?: string,
): Downloads<Wanted> {
  const total = roles.reduce((sum, role) => sum + files[role].size, 0);
  let received = 0;

  /** Returns a file's verified bytes, and adds them to the progress as they arrive. */
  function fetchOne(file: RuntimeFile): Promise<Bytes> {
    let furthest = 0;
    const onBytes = (count: number) => {
      received += Math.max(0, count - furthest);
      furthest = Math.max(furthest, count);
      onProgress(received / total);
    };
    // A bad copy may have come from the HTTP cache, so the second try replaces what is there.
    const fromNetwork = () =>
      download(file, "default", onBytes).catch(() => download(file, "reload", onBytes));
    return offlineCopy ? readStored(file, offlineCopy).catch(fromNetwork) : fromNetwork();
  }

  const started = roles.map((role) => [role, fetchOne(files[role])]);
  return Object.fromEntries(started);
}

/**
 * Returns a response's body. It reads a blob, which is much faster in Chromium for a large file.
 */
export async function bytesOf(response: Response | undefined): Promise<Bytes> {
  const blob = await response?.blob();
  return new Uint8Array((await blob?.arrayBuffer()) ?? []);
}

/** Reads and verifies a file straight from a cache. The service worker would hash it once more. */
async function readStored(file: RuntimeFile, cacheName: string): Promise<Bytes> {
  const bytes = await bytesOf(await caches.match(addressOf(file), { cacheName }));
  if (checksum(bytes) !== file.checksum) throw new LoadFailure("damaged");
  return bytes;
}

/** Downloads a file and reports the bytes received. Throws if its size or checksum is wrong. */
async function download(
  file: RuntimeFile,
  cache: RequestCache,
  onBytes: (count: number) => void,
): Promise<Bytes> {
  const interrupted = () => Promise.reject(new LoadFailure("download"));
  const response = await fetch(addressOf(file), { cache }).catch(interrupted);
  if (!response.ok || !response.body) throw new LoadFailure("download");

  const reader = response.body.getReader();
  const bytes = new Uint8Array(file.size);
  let count = 0;
  for (;;) {
    const { done, value } = await reader.read().catch(interrupted);
    if (done) break;
    if (count + value.length > file.size) {
      await reader.cancel();
      throw new LoadFailure("damaged");
    }
    bytes.set(value, count);
    count += value.length;
    onBytes(count);
  }
  if (count < file.size || checksum(bytes) !== file.checksum) throw new LoadFailure("damaged");
  return bytes;
}
