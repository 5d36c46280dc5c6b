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

/** The worker's script lies one folder below the site's root. */
export function addressOf(file: RuntimeFile): string {
  return new URL(`../${file.path}`, location.href).href;
}

/** Each file comes by itself, so that work on one can begin while the others are on their way. */
export function downloadAll<Wanted extends Role>(
  roles: readonly Wanted[],
  onProgress: (fraction: number) => void,
  offlineCopy?: string,
): Downloads<Wanted> {
  const total = roles.reduce((sum, role) => sum + files[role].size, 0);
  let received = 0;

  function fetchOne(file: RuntimeFile): Promise<Bytes> {
    let furthest = 0;
    const onBytes = (count: number) => {
      received += Math.max(0, count - furthest);
      furthest = Math.max(furthest, count);
      onProgress(received / total);
    };
    // A bad copy may have come from the HTTP cache, so the second try replaces what is there.
    const fetched = () =>
      download(file, "default", onBytes).catch(() => download(file, "reload", onBytes));
    return offlineCopy ? readStored(file, offlineCopy).catch(fetched) : fetched();
  }

  const started = roles.map((role) => [role, fetchOne(files[role])]);
  return Object.fromEntries(started);
}

/** Chromium hands over a large cached body much faster as a blob. */
export async function bytesOf(response: Response | undefined): Promise<Bytes> {
  const blob = await response?.blob();
  return new Uint8Array((await blob?.arrayBuffer()) ?? []);
}

/** Past the service worker, which would hash and copy it once more. */
async function readStored(file: RuntimeFile, cacheName: string): Promise<Bytes> {
  const bytes = await bytesOf(await caches.match(addressOf(file), { cacheName }));
  if (checksum(bytes) !== file.checksum) throw new LoadFailure("damaged");
  return bytes;
}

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
