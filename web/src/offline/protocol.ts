/** What the build, the service worker and the page tell each other. */

/** Every file of one build: its path below the site's root, and its SHA-256 in base64. */
export type Release = { id: string; hashes: Record<string, string> };

export type ToServiceWorker =
  // `script` is the address of the page's own code, which shows what release the page is of.
  { type: "check"; script: string } | { type: "take-over" };

/** The answer to "check". Pages of older releases read it too, so fields are only ever added. */
export type Report = {
  type: "report";
  complete: boolean;
  sameRelease: boolean;
  spare?: SnapshotLocation;
};

/** The cache and the address in it where the engine's snapshot is kept. */
export type SnapshotLocation = { cacheName: string; address: string };
