/**
 * Serves the site from the offline copy. It keeps nothing in memory, as browsers stop it at will.
 *
 * We do not use Workbox, because it deletes the old release's files at once and does not check
 * stored files.
 */

/// <reference lib="webworker" />

import type { Report, ToServiceWorker } from "./protocol";
import {
  cachedCopy,
  dropOtherReleases,
  fillCache,
  isInRelease,
  isNamedByContent,
  SNAPSHOT_LOCATION,
} from "./store";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = fileAddress(request.url);
  if (request.method === "GET" && (isInRelease(address) || isNamedByContent(address))) {
    event.respondWith(answer(request, address));
  }
});

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message.type === "take-over") event.waitUntil(self.skipWaiting());
  if (message.type === "check") event.waitUntil(check(event.source as Client, message.script));
});

/**
 * Caches the whole release, or throws. The browser then discards this worker, so that half a
 * release is never served.
 */
async function install(): Promise<void> {
  if (!(await fillCache())) throw new Error("Part of the release could not be fetched.");
}

/** Returns a URL without its query and fragment, and with index.html added to a folder. */
function fileAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
}

/**
 * Returns the cached copy of a file. A missing file streams from the network, so that the page sees
 * its progress.
 */
async function answer(request: Request, address: string): Promise<Response> {
  return (await cachedCopy(address).catch(() => undefined)) ?? fetch(request);
}

/** Repairs the offline copy, deletes old releases if that is safe, and reports to the page. */
async function check(page: Client, script: string): Promise<void> {
  const complete = await fillCache().catch(() => false);
  const sameRelease = isInRelease(script);
  if (complete && sameRelease && (await nothingElseNeedsACache(page))) await dropOtherReleases();
  page.postMessage({
    type: "report",
    complete,
    sameRelease,
    spare: SNAPSHOT_LOCATION,
  } satisfies Report);
}

/** Returns whether this page is the only tab, and no newer release is on its way in. */
async function nothingElseNeedsACache(page: Client): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  return !installing && !waiting && tabs.every(({ id }) => id === page.id);
}
