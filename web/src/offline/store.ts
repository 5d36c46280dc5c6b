/** The offline copy: a cache for each release, in which only verified files are put. */

import type { Release, SnapshotLocation } from "./protocol";

/** Put in front of the built script by tools/offline-plugin.ts. */
declare const __RELEASE__: Release;

const ROOT = new URL(".", location.href);
/**
 * Begins the name of each of this site's caches, since several sites may share one origin. No path
 * holds a space, so no site's prefix begins with another's.
 */
const PREFIX = `ubongo ${ROOT.pathname} `;
const CURRENT_CACHE = PREFIX + __RELEASE__.id;
const HASHES = new Map(
  Object.entries(__RELEASE__.hashes).map(([path, hash]) => [new URL(path, ROOT).href, hash]),
);

export const SNAPSHOT_LOCATION: SnapshotLocation = {
  cacheName: CURRENT_CACHE,
  address: new URL("spare", ROOT).href,
};

export function isInRelease(address: string): boolean {
  return HASHES.has(address);
}

/** Returns whether an address holds a content hash, and so means the same in every release. */
export function isNamedByContent(address: string): boolean {
  return ["assets/", "runtime/"].some((folder) => address.startsWith(ROOT.href + folder));
}

/**
 * Returns an intact copy of a file from any release's cache. An older release's tab may still be
 * open.
 */
export async function cachedCopy(address: string): Promise<Response | undefined> {
  for (const cacheName of [CURRENT_CACHE, ...(await otherCaches())]) {
    const copy = await caches.match(address, { cacheName });
    const usable = isInRelease(address) ? await verified(address, copy) : copy;
    if (usable) return usable;
  }
  return undefined;
}

/** Fetches the files that are missing or damaged, and returns whether the release is complete. */
export async function fillCache(): Promise<boolean> {
  const cache = await caches.open(CURRENT_CACHE);
  const outcomes = await Promise.allSettled(
    [...HASHES.keys()].map((each) => ensureCached(each, cache)),
  );
  return outcomes.every(({ status }) => status === "fulfilled");
}

export async function dropOtherReleases(): Promise<void> {
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
}

/** Returns the names of the caches of this site's other releases. */
async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT_CACHE);
}

/** Puts a verified copy of a file in the cache, unless one is there. Throws if none can be had. */
async function ensureCached(address: string, cache: Cache): Promise<void> {
  if (await verified(address, await cache.match(address))) return;
  const copy =
    (await cachedCopy(address)) ??
    // The HTTP cache has what the page has just loaded, but may have another release's file.
    (await download(address, "force-cache")) ??
    (await download(address, "reload"));
  if (!copy) throw new Error(`No usable copy of ${address} is to be had.`);
  await cache.put(address, copy.clone()).catch(async () => {
    await dropSnapshots();
    await cache.put(address, copy);
  });
}

/** Deletes the engine's snapshots from all caches, to make room for the offline copy. */
async function dropSnapshots(): Promise<void> {
  for (const name of [CURRENT_CACHE, ...(await otherCaches())]) {
    await (await caches.open(name)).delete(SNAPSHOT_LOCATION.address);
  }
}

/** Fetches a file, and returns it only if its hash is right. */
async function download(address: string, cache: RequestCache): Promise<Response | undefined> {
  return verified(address, await fetch(address, { cache }).catch(() => undefined));
}

/** Returns a copy of the response if its hash is the one that this release expects. */
async function verified(address: string, response?: Response): Promise<Response | undefined> {
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  if (!response || !bytes) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== HASHES.get(address)) return undefined;
  // A new response, because one that was redirected may not answer a navigation.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}
