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
  /** Ends the scene on show early, if it would end by itself. */
  hurry(): void;
  /** Carries out an action, such as a pause or a hint, if the view offers that action. */
  act(action: Action): void;
  /** Sends a seat's move to the engine. `time` is when its input event happened. */
  report(seat: number, move: TileMove, time: number): Promise<void>;
}

export interface SessionListener {
  store(change: Change): void;
  refresh(): void;
  /** Is called when the game has a new view, which the listener must draw. */
  happened(session: Session, events: EventView[]): void;
  /** Is called several times a second while the clock runs. */
  ticked(session: Session): void;
  refused(problem: Problem): void;
}

/** One game on screen. It stamps the players' actions with the time, and sends them on. */
export class Session<Carrier extends Transport = Transport> implements Game, Receiver {
  readonly clock = new Clock();
  busy = false;
  isClosed = false;
  private readonly pacing: Pacing;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private intervals: ReturnType<typeof setInterval>[] = [];

  constructor(
    readonly transport: Carrier,
    private readonly listener: SessionListener,
    public view: View,
  ) {
    const moveOn = () => void this.sendUnlessBusy([{ do: "next" }], "time");
    this.pacing = new Pacing(view, moveOn, () => listener.refresh());
    this.follow(view, false);
  }

  get time(): Time {
    const { clock, view } = this;
    const sand = view.kind === "run" ? view.sand : null;
    return { elapsed: clock.read(), limit: view.limit, running: clock.running, sand };
  }

  /**
   * Returns whether the game can be paused. A press in flight counts, as it may start the clock.
   */
  get canPause(): boolean {
    return this.busy || this.view.actions.includes("pause");
  }

  get isPassing(): boolean {
    return this.pacing.isPassing;
  }

  hurry(): void {
    if (this.pacing.mayHurry) void this.sendUnlessBusy([{ do: "next" }]);
  }

  /** Sends the commands for an action that the view offers. Only a pause gets past a busy game. */
  act(action: Action): void {
    if (action === "pause") {
      this.pause();
      return;
    }
    if (this.busy || !this.view.actions.includes(action)) return;
    const at = this.clock.read();
    if (action === "hint") void this.send({ do: "hint", at });
    else if (action === "draw") void this.send({ do: "draw" });
    else if (action === "next") void this.sendUnlessBusy(this.commandsForNext());
    else {
      const ending: Command = { do: action === "skip" ? "give-up" : action, at };
      // A paused game must be resumed before it can be ended.
      void this.sendUnlessBusy(this.view.paused ? [{ do: "next" }, ending] : [ending]);
    }
  }

  /** Sends a seat's move, unless the game is busy: after a skip it would hit the next puzzle. */
  async report(seat: number, move: TileMove, time: number): Promise<void> {
    if (!this.busy) await this.send({ ...move, seat, at: this.clock.read(time) });
  }

  /** Sends a command to the engine, unless the session is closed. `by` says what caused it. */
  async send(command: Command, by: Change = "player"): Promise<void> {
    if (!this.isClosed) await this.transport.send(command, by, this);
  }

  /** Shows a new view from the engine, and has the listener store and draw the game. */
  take(view: View, events: EventView[], change: Change): void {
    if (this.isClosed) return;
    this.follow(view, this.view.running);
    this.listener.store(change);
    this.listener.happened(this, events);
  }

  refused(problem: Problem): void {
    if (!this.isClosed) this.listener.refused(problem);
  }

  /** Stops the clock and all timers. Replies that come later are ignored. */
  close(): void {
    this.isClosed = true;
    this.clock.stop();
    this.pacing.stop();
    clearTimeout(this.alarm);
    this.intervals.forEach(clearInterval);
  }

  /** Returns what Next sends: a draw for each gem still in the bag, or else "next". */
  private commandsForNext(): Command[] {
    const { view } = this;
    const undrawn = view.kind === "run" ? [] : view.prizes.filter((prize) => prize.undrawn);
    this.pacing.isLeaving = undrawn.length > 0;
    return this.pacing.isLeaving ? undrawn.map(() => ({ do: "draw" })) : [{ do: "next" }];
  }

  /** Stops the clock at once, and then tells the engine and stores the game. */
  private pause(): void {
    if (!this.canPause) return;
    this.clock.stop();
    void this.send({ do: "pause", at: this.clock.read() }, "clock");
    this.listener.store("clock");
    this.listener.refresh();
  }

  /** Sends commands and stays busy until they are answered. Does nothing if already busy. */
  private async sendUnlessBusy(commands: Command[], by: Change = "player"): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.listener.refresh();
    await Promise.all(commands.map((command) => this.send(command, by)));
    this.busy = false;
    if (this.isClosed) return;
    this.pacing.follow(this.view); // restarts a timer that fired while the game was busy
    this.listener.refresh();
  }

  /** Adopts a view: starts or stops the clock, and sets the timer for the view's alarm. */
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
