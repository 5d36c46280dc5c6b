/** KnownReplies from the offline copy. It keeps nothing in memory, as browsers stop it at will. */

/// <reference lib="webworker" />

import type { Report, ToServiceWorker } from "./protocol";
import {
  dropOtherReleases,
  fill,
  isInRelease,
  isNamedByContent,
  SNAPSHOT_LOCATION,
  stored,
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

/** A worker whose install fails is thrown away, so half a release is never served. */
async function install(): Promise<void> {
  if (!(await fill())) throw new Error("Part of the release could not be fetched.");
}

function fileAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
}

/** What the cache has lost streams from the network, so that the page sees its progress. */
async function answer(request: Request, address: string): Promise<Response> {
  return (await stored(address).catch(() => undefined)) ?? fetch(request);
}

async function check(page: Client, script: string): Promise<void> {
  const complete = await fill().catch(() => false);
  const sameRelease = isInRelease(script);
  if (complete && sameRelease && (await nothingElseNeedsACache(page))) await dropOtherReleases();
  page.postMessage({
    type: "report",
    complete,
    sameRelease,
    spare: SNAPSHOT_LOCATION,
  } satisfies Report);
}

async function nothingElseNeedsACache(page: Client): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  return !installing && !waiting && tabs.every(({ id }) => id === page.id);
}
