/** The game's clock in whole milliseconds. The engine has none; it is told this one's readings. */
export class Clock {
  private base = 0;
  private startedAt: number | null = null;

  get running(): boolean {
    return this.startedAt !== null;
  }

  /** The reading at the time of an input event, or now. No move can be older than the start. */
  read(time = Number.NEGATIVE_INFINITY): number {
    if (this.startedAt === null) return this.base;
    const at = time < this.startedAt ? performance.now() : time;
    return this.base + Math.floor(at - this.startedAt);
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
