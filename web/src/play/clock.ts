/**
 * A game's stopwatch, in whole milliseconds. The engine has no clock, and is sent these readings.
 */
export class Clock {
  private startReading = 0;
  private startedAt: number | null = null;

  get running(): boolean {
    return this.startedAt !== null;
  }

  /**
   * Returns the reading at `time`, an input event's `performance.now()` time. If `time` is missing
   * or is before the clock started, returns the reading now.
   */
  read(time = Number.NEGATIVE_INFINITY): number {
    if (this.startedAt === null) return this.startReading;
    const at = time < this.startedAt ? performance.now() : time;
    return this.startReading + Math.floor(at - this.startedAt);
  }

  /** Starts the clock from this reading. */
  start(reading: number): void {
    this.startReading = reading;
    this.startedAt = performance.now();
  }

  /** Stops the clock at this reading, or else at its current reading. */
  stop(reading = this.read()): void {
    this.startReading = reading;
    this.startedAt = null;
  }
}
