/** Times the scenes that end by themselves: the roll, a solution, the last gems and the podium. */

import type { View } from "../engine/view";
import { prefersReducedMotion } from "../platform/motion";
import { hasLayers } from "../widgets/grid";

export const ROLL_MS = 1800;
const SHOW_MS = {
  match: 1600,
  run: 1000,
  building: 1800,
  skip: 1900,
  /** Two layers take a while to read. The player can go on sooner with Next. */
  skippedBuilding: 8000,
  gems: 1100,
  podium: 1400,
  still: 500,
};
/** A tap this soon after a scene begins was meant for the scene before, and is ignored. */
const IGNORE_TAPS_MS = 350;

/** Calls `moveOn` when the scene on show has lasted long enough. */
export class Pacing {
  /** Whether Next has drawn the remaining gems, so that the game moves on once they are seen. */
  isLeaving = false;
  /** A paused roll is not shown again, because that would be a second look at the outline. */
  private wasRollPaused = false;
  /** Whether the match has only just ended, so that a press was meant for its last round. */
  private isOnPodium = false;
  private shownSince = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private view: View,
    private readonly moveOn: () => void,
    private readonly refresh: () => void,
  ) {}

  /** Returns whether the scene on show goes on without a press, as all do that can be paused. */
  get isPassing(): boolean {
    return this.isLeaving || this.isOnPodium || this.view.actions.includes("pause");
  }

  /** Returns whether a tap may end the scene on show early. */
  get mayHurry(): boolean {
    const isDue = performance.now() - this.shownSince > IGNORE_TAPS_MS;
    return isDue && this.isPassing && !this.view.running && !this.isOnPodium;
  }

  /** Takes a new view of the game, and restarts the timer that ends its scene. */
  follow(view: View): void {
    const { phase, paused } = view;
    if (phase !== this.view.phase) {
      this.shownSince = performance.now();
      this.isOnPodium = view.kind === "match" && phase === "over";
    }
    this.view = view;
    this.wasRollPaused = phase === "rolling" && (paused || this.wasRollPaused);
    this.isLeaving &&= phase === "results";
    const showTime = this.showTime();
    this.stop();
    if (showTime !== null) this.timer = setTimeout(() => this.end(), showTime);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Returns how many milliseconds the scene stays, or null if it waits for a player. */
  private showTime(): number | null {
    const { view } = this;
    if (this.isOnPodium) return SHOW_MS.podium;
    if (view.paused || view.running || !this.isPassing) return null;
    if (this.wasRollPaused || (view.phase === "rolling" && !view.symbol)) return 0;
    if (view.kind === "run" && view.skipped)
      return hasLayers(view.skipped.grid) ? SHOW_MS.skippedBuilding : SHOW_MS.skip;
    if (prefersReducedMotion()) return SHOW_MS.still;
    if (view.phase === "rolling") return ROLL_MS;
    if (!this.isLeaving && view.grids.some(hasLayers)) return SHOW_MS.building;
    return SHOW_MS[this.isLeaving ? "gems" : view.kind];
  }

  /** Ends the scene: enables the podium's buttons, or else moves the game on. */
  private end(): void {
    const wasOnPodium = this.isOnPodium;
    this.isOnPodium = false;
    if (wasOnPodium) this.refresh();
    else this.moveOn();
  }
}
