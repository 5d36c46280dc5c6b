import type { TileMove } from "../engine/moves";
import type { Command, Request } from "../engine/requests";
import type { Action, EventView, Problem, Reply, View } from "../engine/view";
import { prefersStillness } from "../platform/motion";
import type { Change } from "../store/saved-games";
import type { Time } from "../widgets/hourglass";
import { Clock } from "./clock";

export const ROLL_MS = 1800;
const SHOW_MS = { match: 1600, solo: 1000, skip: 1900, gems: 1100, podium: 1400 };
/** A tap that comes this soon was meant for what was there before. */
const UNHURRIED_MS = 350;
const STILL_MS = 500;
export const BEAT_MS = 250;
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
  ask(request: Request): Promise<Reply>;
  store(change: Change): void;
  redraw(): void;
  happened(events: EventView[]): void;
  refused(problem: Problem): void;
}

/** Passes commands to the engine, and keeps the clock and the save. */
export class Session implements Game {
  readonly clock = new Clock();
  busy = false;
  isClosed = false;
  /** Commands on their way to the engine. If its worker dies, the next one gets them. */
  readonly unanswered = new Set<Command>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private beat: ReturnType<typeof setInterval> | undefined;
  /** Next has drawn the remaining gems, and moves on once they have been seen. */
  private isLeaving = false;
  /** A roll that was paused does not begin again, which would be a second look at the outline. */
  private hasLooked = false;
  private shownSince = 0;
  /** The match has just ended. A press would be one that was meant for its last round. */
  private isOnPodium = false;

  constructor(
    private readonly listener: SessionListener,
    public view: View,
    public save: string,
  ) {
    if (view.running) this.clock.start(view.clock);
    else this.clock.stop(view.clock);
    this.schedule();
  }

  get time(): Time {
    return { elapsed: this.clock.read(), limit: this.view.limit, running: this.clock.running };
  }

  /** Also while a press is on its way, which may be about to start the clock. */
  get canPause(): boolean {
    return this.busy || this.view.actions.includes("pause");
  }

  get isPassing(): boolean {
    return this.isLeaving || this.isOnPodium || this.view.actions.includes("pause");
  }

  hurry(): void {
    const isDue = performance.now() - this.shownSince > UNHURRIED_MS;
    if (isDue && this.isPassing && !this.view.running && !this.isOnPodium)
      void this.once([{ do: "next" }]);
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

  close(): void {
    this.isClosed = true;
    this.clock.stop();
    clearTimeout(this.timer);
    clearInterval(this.beat);
  }

  private onward(): Command[] {
    const { view } = this;
    const undrawn = view.kind === "run" ? [] : view.prizes.filter((prize) => prize.undrawn);
    this.isLeaving = undrawn.length > 0;
    return this.isLeaving ? undrawn.map(() => ({ do: "draw" })) : [{ do: "next" }];
  }

  /** For how long what is on show stays, or null if it waits for somebody. */
  private showTime(): number | null {
    const { view } = this;
    if (view.paused || view.running || !this.isPassing) return null;
    if (this.hasLooked) return 0;
    if (view.kind === "run" && view.skipped) return SHOW_MS.skip;
    if (prefersStillness()) return STILL_MS;
    if (view.phase === "rolling") return ROLL_MS;
    return SHOW_MS[this.isLeaving ? "gems" : view.kind === "run" ? "solo" : "match"];
  }

  private pause(): void {
    if (!this.canPause) return;
    this.clock.stop();
    void this.send({ do: "pause", at: this.clock.read() }, "clock");
    this.listener.store("clock");
    this.listener.redraw();
  }

  /** Sends commands unless some are on their way. */
  private async once(commands: Command[], by: Change = "player"): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.listener.redraw();
    await Promise.all(commands.map((command) => this.send(command, by)));
    this.busy = false;
    if (this.isClosed) return;
    this.schedule(); // a timer that came due in the meantime was turned away
    this.listener.redraw();
  }

  async send(command: Command, by: Change = "player"): Promise<void> {
    if (this.isClosed) return;
    this.unanswered.add(command);
    const reply = await this.listener.ask({ op: "command", command });
    this.unanswered.delete(command);
    if (reply.problem && !this.isClosed) this.listener.refused(reply.problem);
    this.answered(reply, by);
  }

  /** A guest's command. False if it is to be tried again, on a new worker. */
  async relay(seat: number, stint: number, command: Command): Promise<boolean> {
    if (this.isClosed) return false;
    const reply = await this.listener.ask({ op: "relay", seat, stint, command });
    this.answered(reply, "player");
    return Boolean(reply.view || reply.problem);
  }

  take(view: View): void {
    const wasRunning = this.view.running;
    if (view.phase !== this.view.phase) this.shownSince = performance.now();
    this.isOnPodium ||=
      view.kind === "match" && view.phase === "over" && this.view.phase !== "over";
    this.view = view;
    if (!view.running) this.clock.stop(view.clock);
    else if (!wasRunning) this.clock.start(view.clock);
    this.schedule();
  }

  private answered({ view, log = [], events = [] }: Reply, by: Change): void {
    if (this.isClosed || !view) return;
    this.save += log.map((line) => `\n${line}`).join("");
    this.take(view);
    this.listener.store(log.length ? by : "clock");
    this.listener.happened(events);
  }

  /** Sets up whatever happens next without anybody's doing. */
  private schedule(): void {
    const { view, listener } = this;
    const { phase, paused, alarm } = view;
    const moveOn = () => this.once([{ do: "next" }], "time");
    this.hasLooked = phase === "rolling" && (paused || this.hasLooked);
    this.isLeaving &&= phase === "results";
    const showTime = this.showTime();
    clearTimeout(this.timer);
    if (this.isOnPodium) {
      this.timer = setTimeout(() => {
        this.isOnPodium = false;
        listener.redraw();
      }, SHOW_MS.podium);
    } else if (alarm !== null) {
      const tick = () =>
        this.send({ do: "tick", at: Math.max(alarm, this.clock.read() - GRACE_MS) }, "time");
      this.timer = setTimeout(tick, alarm - this.clock.read() + GRACE_MS);
    } else if (showTime !== null) {
      this.timer = setTimeout(moveOn, showTime);
    } else if (phase === "ready" && view.kind === "run" && view.coached) {
      this.timer = setTimeout(moveOn);
    }
    if (phase === "ready" || phase === "showing") void listener.ask({ op: "prepare" });

    if (view.running) {
      this.beat ??= setInterval(() => {
        listener.store("clock");
        listener.happened([]);
      }, BEAT_MS);
    } else {
      clearInterval(this.beat);
      this.beat = undefined;
    }
  }
}
