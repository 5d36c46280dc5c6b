/** The offline copy: a cache for each release, in which only verified files are put. */

import type { Release, SnapshotLocation } from "./protocol";

/** Put in front of the built script by tools/offline-plugin.ts. */
declare const __RELEASE__: Release;

const ROOT = new URL(".", location.href);
/** An owner's sites share one origin. No path holds a space, so no site's prefix is another's. */
const PREFIX = `ubongo ${ROOT.pathname} `;
const OWN_CACHE = PREFIX + __RELEASE__.id;
const HASHES = new Map(
  Object.entries(__RELEASE__.hashes).map(([path, hash]) => [new URL(path, ROOT).href, hash]),
);

export const SNAPSHOT_LOCATION: SnapshotLocation = {
  cacheName: OWN_CACHE,
  address: new URL("spare", ROOT).href,
};

export function isInRelease(address: string): boolean {
  return HASHES.has(address);
}

/** Such an address means the same bytes in every release. */
export function isNamedByContent(address: string): boolean {
  return ["assets/", "runtime/"].some((folder) => address.startsWith(ROOT.href + folder));
}

/** A sound copy from any release's cache, since a tab of an older one may still be open. */
export async function stored(address: string): Promise<Response | undefined> {
  for (const cacheName of [OWN_CACHE, ...(await otherCaches())]) {
    const copy = await caches.match(address, { cacheName });
    const sound = isInRelease(address) ? await verified(address, copy) : copy;
    if (sound) return sound;
  }
  return undefined;
}

/** Fetches what is missing or damaged, and says whether the release is now whole. */
export async function fill(): Promise<boolean> {
  const cache = await caches.open(OWN_CACHE);
  const outcomes = await Promise.allSettled([...HASHES.keys()].map((each) => keep(each, cache)));
  return outcomes.every(({ status }) => status === "fulfilled");
}

export async function dropOtherReleases(): Promise<void> {
  await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN_CACHE);
}

async function keep(address: string, cache: Cache): Promise<void> {
  if (await verified(address, await cache.match(address))) return;
  const copy =
    (await stored(address)) ??
    // The HTTP cache has what the page has just loaded, but may have another release's file.
    (await download(address, "force-cache")) ??
    (await download(address, "reload"));
  if (!copy) throw new Error(`No sound copy of ${address} is to be had.`);
  await cache.put(address, copy.clone()).catch(async () => {
    await dropSnapshots();
    await cache.put(address, copy);
  });
}

/** The offline copy comes first where space is short. */
async function dropSnapshots(): Promise<void> {
  for (const name of [OWN_CACHE, ...(await otherCaches())]) {
    await (await caches.open(name)).delete(SNAPSHOT_LOCATION.address);
  }
}

async function download(address: string, cache: RequestCache): Promise<Response | undefined> {
  return verified(address, await fetch(address, { cache }).catch(() => undefined));
}

async function verified(address: string, response?: Response): Promise<Response | undefined> {
  const bytes = await response?.arrayBuffer().catch(() => undefined);
  if (!response || !bytes) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== HASHES.get(address)) return undefined;
  // A new response, because one that was redirected may not answer a navigation.
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(bytes, { headers: { "Content-Type": type } });
}
