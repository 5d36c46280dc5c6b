/** Downloads and verifies the files that Python needs. Runs in the worker. */

import type { Lockfile } from "pyodide";
import type { Failure } from "./protocol";

type Role = "loader" | "glue" | "wasm" | "stdlib" | "wheel";
type RuntimeFile = { path: string; size: number; checksum: number };
type Bytes = Uint8Array<ArrayBuffer>;

/** Filled in by tools/runtime-plugin.ts. */
declare const __RUNTIME__: { files: Record<Role, RuntimeFile>; lockInfo: Lockfile["info"] };

export const { files, lockInfo } = __RUNTIME__;

export class LoadFailure extends Error {
  constructor(readonly reason: Failure) {
    super(reason);
  }
}

/** The worker's script lies one folder below the site's root. */
export function addressOf(file: RuntimeFile): string {
  return new URL(`../${file.path}`, location.href).href;
}

/** Every file's contents, by address. */
export async function downloadAll(
  onProgress: (fraction: number) => void,
): Promise<Map<string, Bytes>> {
  const all = Object.values(files);
  const total = all.reduce((sum, file) => sum + file.size, 0);
  let received = 0;

  async function fetchOne(file: RuntimeFile): Promise<[string, Bytes]> {
    let furthest = 0;
    const onBytes = (count: number) => {
      received += Math.max(0, count - furthest);
      furthest = Math.max(furthest, count);
      onProgress(received / total);
    };
    // A bad copy may have come from the HTTP cache, so the second try replaces what is there.
    const bytes = await download(file, "default", onBytes).catch(() =>
      download(file, "reload", onBytes),
    );
    return [addressOf(file), bytes];
  }

  return new Map(await Promise.all(all.map(fetchOne)));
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
  if (count < file.size || crc32(bytes) !== file.checksum) throw new LoadFailure("damaged");
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** Not `crypto.subtle`, which a tablet lacks when it plays over plain HTTP on a home network. */
function crc32(bytes: Bytes): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) {
    crc = (CRC_TABLE[(crc ^ (bytes[index] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
