import type { TileMove } from "../engine/moves";
import type { Command } from "../engine/requests";
import type { Action, EventView, Problem, View } from "../engine/view";
import type { Change } from "../store/slot";
import type { Time } from "../widgets/hourglass";
import { Clock } from "./clock";
import { Pacing } from "./pacing";
import type { Receiver, Transport } from "./transport";

/** A running clock is stored this often. */
export const STORE_MS = 1000;
const TICK_MS = 250;
/** A touch made just in time may reach the page just after, so the hourglass waits for it. */
const GRACE_MS = 60;

/** A game in progress, as a screen sees it. */
export interface Game {
  readonly view: View;
  readonly time: Time;
  /** Whether a button has been pressed and the engine has yet to answer. */
  readonly busy: boolean;
  /** Whether what is on show will end by itself. */
  readonly isPassing: boolean;
  /** Ends that now. */
  hurry(): void;
  /** Does nothing unless the view offers it. */
  act(action: Action): void;
  report(seat: number, move: TileMove, time: number): Promise<void>;
}

export interface SessionListener {
  store(change: Change): void;
  refresh(): void;
  /** The game has moved on. The listener redraws. */
  happened(session: Session, events: EventView[]): void;
  /** Only its clock has. */
  ticked(session: Session): void;
  refused(problem: Problem): void;
}

/** One game on screen. It stamps what the players do with the time, and sends that on. */
export class Session<Way extends Transport = Transport> implements Game, Receiver {
  readonly clock = new Clock();
  busy = false;
  isClosed = false;
  private readonly pacing: Pacing;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private intervals: ReturnType<typeof setInterval>[] = [];

  constructor(
    readonly transport: Way,
    private readonly listener: SessionListener,
    public view: View,
  ) {
    const moveOn = () => void this.once([{ do: "next" }], "time");
    this.pacing = new Pacing(view, moveOn, () => listener.refresh());
    this.follow(view, false);
  }

  get time(): Time {
    const { clock, view } = this;
    const sand = view.kind === "run" ? view.sand : null;
    return { elapsed: clock.read(), limit: view.limit, running: clock.running, sand };
  }

  /** Also while a press is on its way, which may be about to start the clock. */
  get canPause(): boolean {
    return this.busy || this.view.actions.includes("pause");
  }

  get isPassing(): boolean {
    return this.pacing.isPassing;
  }

  hurry(): void {
    if (this.pacing.mayHurry) void this.once([{ do: "next" }]);
  }

  act(action: Action): void {
    const at = this.clock.read();
    if (action === "pause") this.pause();
    else if (this.busy || !this.view.actions.includes(action)) return;
    else if (action === "hint") void this.send({ do: "hint", at });
    else if (action === "draw") void this.send({ do: "draw" });
    else if (action === "next") void this.once(this.onward());
    else {
      const ending: Command = { do: action === "skip" ? "give-up" : action, at };
      void this.once(this.view.paused ? [{ do: "next" }, ending] : [ending]);
    }
  }

  /** A move made while a skip is on its way would land on the next puzzle, so it is dropped. */
  async report(seat: number, move: TileMove, time: number): Promise<void> {
    if (!this.busy) await this.send({ ...move, seat, at: this.clock.read(time) });
  }

  async send(command: Command, by: Change = "player"): Promise<void> {
    if (!this.isClosed) await this.transport.send(command, by, this);
  }

  take(view: View, events: EventView[], change: Change): void {
    if (this.isClosed) return;
    this.follow(view, this.view.running);
    this.listener.store(change);
    this.listener.happened(this, events);
  }

  refused(problem: Problem): void {
    if (!this.isClosed) this.listener.refused(problem);
  }

  close(): void {
    this.isClosed = true;
    this.clock.stop();
    this.pacing.stop();
    clearTimeout(this.alarm);
    this.intervals.forEach(clearInterval);
  }

  private onward(): Command[] {
    const { view } = this;
    const undrawn = view.kind === "run" ? [] : view.prizes.filter((prize) => prize.undrawn);
    this.pacing.isLeaving = undrawn.length > 0;
    return this.pacing.isLeaving ? undrawn.map(() => ({ do: "draw" })) : [{ do: "next" }];
  }

  private pause(): void {
    if (!this.canPause) return;
    this.clock.stop();
    void this.send({ do: "pause", at: this.clock.read() }, "clock");
    this.listener.store("clock");
    this.listener.refresh();
  }

  /** Sends commands unless some are on their way. */
  private async once(commands: Command[], by: Change = "player"): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.listener.refresh();
    await Promise.all(commands.map((command) => this.send(command, by)));
    this.busy = false;
    if (this.isClosed) return;
    this.pacing.follow(this.view); // a timer that came due in the meantime was turned away
    this.listener.refresh();
  }

  private follow(view: View, wasRunning: boolean): void {
    const { clock, listener } = this;
    const { running, alarm } = view;
    this.view = view;
    this.pacing.follow(view);
    if (!running) {
      clock.stop(view.clock);
      this.intervals.forEach(clearInterval);
    } else if (!wasRunning) {
      clock.start(view.clock);
      this.intervals = [
        setInterval(() => listener.ticked(this), TICK_MS),
        setInterval(() => listener.store("clock"), STORE_MS),
      ];
    }
    clearTimeout(this.alarm);
    if (alarm === null) return;
    const ring = () =>
      this.send({ do: "tick", at: Math.max(alarm, clock.read() - GRACE_MS) }, "time");
    this.alarm = setTimeout(ring, alarm - clock.read() + GRACE_MS);
  }
}
