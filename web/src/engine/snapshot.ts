/**
 * Saves and restores the interpreter's memory, with the engine imported. Runs in the worker.
 * It relies on private API of the pinned Pyodide. Seeds come from the page, so two starts from one
 * snapshot still deal different games.
 */

import type { SnapshotLocation } from "../offline/protocol";
import { checksum } from "./checksum";
import { gunzip, startInterpreter } from "./interpreter";
import { ALL_FILES, addBytecode, engineIn, type Handle } from "./python";
import { bytesOf, downloadAll } from "./runtime";

/** Identifies this release and browser. The script's name depends on every runtime file. */
const MADE_BY = encodeURI(`${location.pathname} ${navigator.userAgent}`);
/** This many times a snapshot's size must be free, to leave room for the next release. */
const FREE_SPACE_FACTOR = 3;

/** Files are no part of a snapshot, so the engine must have none left to import. */
const IMPORT_EVERYTHING = `
import gc, importlib, pkgutil, ubongo
gc.enable()
for module in pkgutil.walk_packages(ubongo.__path__, "ubongo."):
    importlib.import_module(module.name)
gc.collect()
`;

/**
 * Starts Python, imports the whole engine, and stores the memory in the cache. It unpacks the wheel
 * by hand, because an interpreter in which micropip has run cannot be captured.
 */
export async function makeSnapshot(
  { cacheName, address }: SnapshotLocation,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const downloads = downloadAll(ALL_FILES, onProgress);
  const pyodide = await startInterpreter(downloads, { _makeSnapshot: true });
  pyodide.FS.writeFile("/tmp/engine.zip", await downloads.wheel);
  pyodide.runPython(
    "import site, zipfile; zipfile.ZipFile('/tmp/engine.zip').extractall(site.getsitepackages()[0])",
  );
  addBytecode(pyodide, await downloads.bytecode.then(gunzip));
  pyodide.runPython(IMPORT_EVERYTHING);
  const bytes = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;

  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < FREE_SPACE_FACTOR * bytes.length || !(await caches.has(cacheName))) {
    throw new Error("There is no room for a snapshot.");
  }
  const headers = { "Made-By": MADE_BY, Checksum: String(checksum(bytes)) };
  await (await caches.open(cacheName)).put(address, new Response(bytes, { headers }));
}

/** Starts Python from a stored snapshot, and resolves with the engine's entry point. */
export async function restoreSnapshot(snapshot: SnapshotLocation): Promise<Handle> {
  const files = downloadAll(["wasm", "stdlib"], () => {}, snapshot.cacheName);
  const _loadSnapshot = readSnapshot(snapshot);
  const starting = startInterpreter(files, { _loadSnapshot });
  const [pyodide] = await Promise.all([starting, _loadSnapshot]);
  return engineIn(pyodide);
}

/**
 * Returns the stored snapshot. Throws if it is missing, damaged, or another release's or browser's.
 */
async function readSnapshot({ cacheName, address }: SnapshotLocation): Promise<Uint8Array> {
  const response = await caches.match(address, { cacheName });
  if (response?.headers.get("Made-By") !== MADE_BY) throw new Error("There is no snapshot.");
  const bytes = await bytesOf(response);
  if (response.headers.get("Checksum") === String(checksum(bytes))) return bytes;
  throw new Error("The snapshot is damaged.");
}
