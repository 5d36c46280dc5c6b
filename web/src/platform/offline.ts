import type { Report, SnapshotLocation, ToServiceWorker } from "../offline/protocol";

/** The page's side of the offline copy. Without service workers, it does nothing. */
export class Offline {
  /** Whether every file needed to play is in the cache and verified. */
  ready = false;
  updateWaiting = false;

  private reportedLocation: SnapshotLocation | undefined;
  private started = false;
  private registration: ServiceWorkerRegistration | undefined;
  /** Another tab has switched to a newer release than this page's. */
  private isOutdated = false;

  constructor(private readonly onChange: () => void) {}

  /**
   * Returns where a snapshot may be stored, once this release is fully cached. Returns undefined
   * while a newer release waits, because making a snapshot sends requests, and a request during the
   * switch of releases can stall Chromium.
   */
  get snapshotLocation(): SnapshotLocation | undefined {
    return this.updateWaiting ? undefined : this.reportedLocation;
  }

  /**
   * Registers the service worker. Call it once the engine is ready, so that the offline copy is
   * made from the HTTP cache.
   */
  start(): void {
    if (this.started) return;
    this.started = true;
    try {
      navigator.serviceWorker.onmessage = ({ data }) => this.onReport(data);
    } catch {
      return; // absent over plain HTTP, and some frames may not even look
    }
    // An installed app may stay open for weeks, so it also looks whenever it comes back.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    addEventListener("online", () => this.refresh());
    this.refresh();
    askToKeepStorage().catch(() => {});
  }

  /** Switches to the waiting release and reloads this tab, and no other. */
  update(): void {
    const waiting = this.registration?.waiting;
    if (waiting) {
      waiting.addEventListener("statechange", () => location.reload(), { once: true });
      sendTo(waiting, { type: "take-over" });
    } else {
      location.reload();
    }
  }

  /**
   * Looks for a new release. A failure is ignored, since play goes on and the next call tries
   * again.
   */
  private refresh(): void {
    this.register().catch(() => {});
  }

  /** Registers the service worker, and asks the browser to check it for an update. */
  private async register(): Promise<void> {
    const registration = await navigator.serviceWorker.register("./sw.js");
    registration.onupdatefound = () => this.watchWorkers();
    this.registration = registration;
    this.watchWorkers();
    if (!registration.installing) await registration.update();
  }

  /** Listens for the service workers' changes of state, and asks the active worker for a report. */
  private watchWorkers(): void {
    const { installing, waiting, active } = this.registration ?? {};
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => this.watchWorkers();
    }
    if (active?.state === "activated") sendTo(active, { type: "check", script: import.meta.url });
    this.setReady(this.ready);
  }

  /** Takes in the service worker's report on the offline copy. */
  private onReport(report: Report): void {
    if (report?.type !== "report") return;
    // A page loaded past the worker, by a forced reload, is not older than it.
    this.isOutdated = !report.sameRelease && navigator.serviceWorker.controller !== null;
    this.reportedLocation = report.complete && report.sameRelease ? report.spare : undefined;
    this.setReady(report.complete);
  }

  /** Updates `ready` and `updateWaiting`, and tells the listener if either has changed. */
  private setReady(ready: boolean): void {
    const { waiting, active } = this.registration ?? {};
    const updateWaiting = this.isOutdated || Boolean(waiting && active);
    if (ready === this.ready && updateWaiting === this.updateWaiting) return;
    this.ready = ready;
    this.updateWaiting = updateWaiting;
    this.onChange();
  }
}

function sendTo(worker: ServiceWorker, message: ToServiceWorker): void {
  worker.postMessage(message);
}

/**
 * Asks the browser not to evict our storage. It skips frames, and Firefox, which would ask the
 * player.
 */
async function askToKeepStorage(): Promise<void> {
  if (self === top && !navigator.userAgent.includes("Firefox/")) await navigator.storage.persist();
}
