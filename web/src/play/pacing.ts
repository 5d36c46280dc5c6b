/** What is only on show, and ends by itself: the roll, a solution, the last gems, the podium. */

import type { View } from "../engine/view";
import { prefersReducedMotion } from "../platform/motion";

export const ROLL_MS = 1800;
const SHOW_MS = { match: 1600, run: 1000, skip: 1900, gems: 1100, podium: 1400, still: 500 };
/** A tap that comes this soon was meant for what was there before. */
const UNHURRIED_MS = 350;

export class Pacing {
  /** Next has drawn the remaining gems, and moves on once they have been seen. */
  isLeaving = false;
  /** A roll that was paused does not begin again, which would be a second look at the outline. */
  private hasLooked = false;
  /** The match has just ended. A press would be one that was meant for its last round. */
  private isOnPodium = false;
  private shownSince = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private view: View,
    private readonly moveOn: () => void,
    private readonly refresh: () => void,
  ) {}

  get isPassing(): boolean {
    return this.isLeaving || this.isOnPodium || this.view.actions.includes("pause");
  }

  get mayHurry(): boolean {
    const isDue = performance.now() - this.shownSince > UNHURRIED_MS;
    return isDue && this.isPassing && !this.view.running && !this.isOnPodium;
  }

  follow(view: View): void {
    const { phase, paused } = view;
    if (phase !== this.view.phase) {
      this.shownSince = performance.now();
      this.isOnPodium = view.kind === "match" && phase === "over";
    }
    this.view = view;
    this.hasLooked = phase === "rolling" && (paused || this.hasLooked);
    this.isLeaving &&= phase === "results";
    const showTime = this.showTime();
    this.stop();
    if (showTime !== null) this.timer = setTimeout(() => this.end(), showTime);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Null if it waits for somebody. */
  private showTime(): number | null {
    const { view } = this;
    if (this.isOnPodium) return SHOW_MS.podium;
    if (view.kind === "run" && view.coached && view.phase === "ready") return 0;
    if (view.paused || view.running || !this.isPassing) return null;
    if (this.hasLooked || (view.phase === "rolling" && !view.symbol)) return 0;
    if (view.kind === "run" && view.skipped) return SHOW_MS.skip;
    if (prefersReducedMotion()) return SHOW_MS.still;
    if (view.phase === "rolling") return ROLL_MS;
    return SHOW_MS[this.isLeaving ? "gems" : view.kind];
  }

  private end(): void {
    const wasOnPodium = this.isOnPodium;
    this.isOnPodium = false;
    if (wasOnPodium) this.refresh();
    else this.moveOn();
  }
}
