/** A device's false clock. Time passes only when a test says so, however slow the machine is. */

import { setImmediate } from "node:timers/promises";

interface Timer {
  owner: object;
  due: number;
  /** The milliseconds between calls, or null for a timer that fires once. */
  period: number | null;
  action(): void;
}

/** Waits until every promise that can go on without time passing has done so. */
export const settle = () => setImmediate();

export class Clock {
  /** The milliseconds since the device was switched on. */
  private uptime = 1;
  private readonly timers = new Map<number, Timer>();
  private lastId = 0;

  constructor(private readonly switchedOnAt: number) {}

  get now(): number {
    return this.uptime;
  }

  /** Lets time pass, and fires each timer when it is due. */
  async pass(milliseconds: number): Promise<void> {
    const end = this.uptime + milliseconds;
    await settle();
    while (this.fireNextTimer(end)) await settle();
    this.uptime = end;
  }

  /** Skips a long time at once. Each timer that was due meanwhile fires only once, at the end. */
  async jump(milliseconds: number): Promise<void> {
    await settle();
    this.uptime += milliseconds;
    await this.pass(0);
  }

  /** Returns the globals through which a page reads this clock and sets its timers. */
  globalsFor(owner: object) {
    const date = () => this.switchedOnAt + this.uptime;
    const start =
      (repeats: boolean) =>
      (action: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) => {
        const [due, period] = [this.uptime + delay, repeats ? delay : null];
        this.timers.set(++this.lastId, { owner, due, period, action: () => action(...values) });
        return this.lastId;
      };
    const stop = (id: number) => void this.timers.delete(id);
    return {
      setTimeout: start(false),
      setInterval: start(true),
      requestAnimationFrame: (action: () => void) => start(false)(action, 16),
      clearTimeout: stop,
      clearInterval: stop,
      Date: class extends Date {
        static override now = date;
        constructor(...parts: unknown[]) {
          super(...((parts.length ? parts : [date()]) as [number]));
        }
      },
    };
  }

  /** Stops all the timers of a page that has gone. */
  stopTimersOf(owner: object): void {
    for (const [id, timer] of this.timers) if (timer.owner === owner) this.timers.delete(id);
  }

  /** Fires the earliest timer that is due by `end`, and returns whether there was one. */
  private fireNextTimer(end: number): boolean {
    const [next] = [...this.timers].sort(([, a], [, b]) => a.due - b.due);
    if (!next || next[1].due > end) return false;
    const [id, timer] = next;
    this.uptime = Math.max(this.uptime, timer.due);
    if (timer.period === null) this.timers.delete(id);
    else timer.due = this.uptime + timer.period;
    timer.action();
    return true;
  }
}
