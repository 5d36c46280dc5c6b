import type { Report, SnapshotLocation, ToServiceWorker } from "../offline/protocol";

/** The page's side of the offline copy. Without service workers, it does nothing. */
export class Offline {
  /** Every file needed to play is verified in the cache. */
  ready = false;
  updateWaiting = false;

  private offered: SnapshotLocation | undefined;
  private started = false;
  private registration: ServiceWorkerRegistration | undefined;
  /** Another tab has switched to a newer release than this page's. */
  private leftBehind = false;

  constructor(private readonly onChange: () => void) {}

  /**
   * Known once this page's own release is whole. There is none while a newer one waits: filling it
   * takes requests, and one that comes just as that release takes over can stall Chromium's switch.
   */
  get snapshotLocation(): SnapshotLocation | undefined {
    return this.updateWaiting ? undefined : this.offered;
  }

  /** Call it once the engine is ready: the copy is then made from the HTTP cache. */
  start(): void {
    if (this.started) return;
    this.started = true;
    try {
      navigator.serviceWorker.onmessage = ({ data }) => this.hear(data);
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
      tell(waiting, { type: "take-over" });
    } else {
      location.reload();
    }
  }

  /** Being refused or having no network is no fault: play goes on, and the next call tries again. */
  private refresh(): void {
    this.register().catch(() => {});
  }

  private async register(): Promise<void> {
    const registration = await navigator.serviceWorker.register("./sw.js");
    registration.onupdatefound = () => this.follow();
    this.registration = registration;
    this.follow();
    if (!registration.installing) await registration.update();
  }

  private follow(): void {
    const { installing, waiting, active } = this.registration ?? {};
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => this.follow();
    }
    if (active?.state === "activated") tell(active, { type: "check", script: import.meta.url });
    this.show(this.ready);
  }

  private hear(report: Report): void {
    if (report?.type !== "report") return;
    // A page loaded past the worker, by a forced reload, is not older than it.
    this.leftBehind = !report.sameRelease && navigator.serviceWorker.controller !== null;
    this.offered = report.complete && report.sameRelease ? report.spare : undefined;
    this.show(report.complete);
  }

  private show(ready: boolean): void {
    const { waiting, active } = this.registration ?? {};
    const updateWaiting = this.leftBehind || Boolean(waiting && active);
    if (ready === this.ready && updateWaiting === this.updateWaiting) return;
    this.ready = ready;
    this.updateWaiting = updateWaiting;
    this.onChange();
  }
}

function tell(worker: ServiceWorker, message: ToServiceWorker): void {
  worker.postMessage(message);
}

/** Chrome and Safari decide by themselves. Firefox would put the question to the player. */
async function askToKeepStorage(): Promise<void> {
  if (self === top && !navigator.userAgent.includes("Firefox/")) await navigator.storage.persist();
}
