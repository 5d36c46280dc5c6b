/** The game's clock in whole milliseconds. The engine has none; it is told this one's readings. */
export class Clock {
  private base = 0;
  private startedAt: number | null = null;

  get running(): boolean {
    return this.startedAt !== null;
  }

  /** The reading now, or at the time of an input event. */
  read(stamp = performance.now()): number {
    return this.base + Math.max(0, Math.floor(stamp - (this.startedAt ?? stamp)));
  }

  start(reading: number): void {
    this.base = reading;
    this.startedAt = performance.now();
  }

  stop(reading = this.read()): void {
    this.base = reading;
    this.startedAt = null;
  }
}
