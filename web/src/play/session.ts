import type { Command, Request, TileMove, View } from "../engine/requests";
import type { EventView, Problem, Reply } from "../engine/view";
import { prefersStillness } from "../platform/motion";
import type { Time } from "../widgets/hourglass";
import { Clock } from "./clock";

export const ROLL_MS = 1400;
const SHOW_MS = { match: 1600, solo: 1000 };
const STILL_MS = 500;
const BEAT_MS = 250;
/** A touch made just in time may reach the page just after, so the hourglass waits for it. */
const GRACE_MS = 60;

export interface Stage {
  ask(request: Request): Promise<Reply>;
  changed(events: EventView[]): void;
  refused(problem: Problem): void;
}

/** A game in progress: it passes commands to the engine, and keeps the clock and the save. */
export class Session {
  readonly clock = new Clock();
  /** Whether a button has been pressed and the engine has yet to answer. */
  busy = false;
  /** Commands on their way to the engine. If its worker dies, the next one gets them. */
  readonly unanswered = new Set<Command>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private beat: ReturnType<typeof setInterval> | undefined;
  private closed = false;

  constructor(
    private readonly stage: Stage,
    public view: View,
    public save: string,
  ) {
    this.clock.stop(view.clock);
    this.schedule();
  }

  get time(): Time {
    return { elapsed: this.clock.read(), limit: this.view.limit, running: this.clock.running };
  }

  next(): void {
    void this.once({ do: "next" });
  }

  /** From the pause screen, these end the pause first. */
  order(what: "give-up" | "stop"): void {
    const resume: Command[] = this.view.paused ? [{ do: "next" }] : [];
    void this.once(...resume, { do: what, at: this.clock.read() });
  }

  askForHint(): void {
    if (!this.busy) void this.send({ do: "hint", at: this.clock.read() });
  }

  pause(): void {
    if (!this.busy && (this.view.paused || this.view.phase === "over")) return;
    this.clock.stop();
    void this.send({ do: "pause", at: this.clock.read() });
    this.stage.changed([]);
  }

  /** A move made while a skip is on its way would land on the next puzzle, so it is dropped. */
  async report(seat: number, move: TileMove, time: number): Promise<void> {
    if (!this.busy) await this.send({ ...move, seat, at: this.clock.read(time) });
  }

  close(): void {
    this.closed = true;
    this.clock.stop();
    clearTimeout(this.timer);
    clearInterval(this.beat);
  }

  /** Sends commands unless some are on their way, so that a double tap skips nothing. */
  private async once(...commands: Command[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.stage.changed([]);
    await Promise.all(commands.map((command) => this.send(command)));
    this.busy = false;
    if (this.closed) return;
    this.schedule(); // a timer that came due in the meantime was turned away
    this.stage.changed([]);
  }

  private async send(command: Command): Promise<void> {
    if (this.closed) return;
    this.unanswered.add(command);
    const {
      view,
      log = [],
      events = [],
      problem,
    } = await this.stage.ask({ op: "command", command });
    this.unanswered.delete(command);
    if (this.closed) return;
    if (problem) this.stage.refused(problem);
    if (!view) return;
    const wasRunning = isRunning(this.view);
    this.view = view;
    this.save += log.map((line) => `\n${line}`).join("");
    if (!isRunning(view)) this.clock.stop(view.clock);
    else if (!wasRunning) this.clock.start(view.clock);
    this.schedule();
    this.stage.changed(events);
  }

  /** Sets up whatever happens next without anybody's doing. */
  private schedule(): void {
    const { phase, paused, alarm, mode } = this.view;
    clearTimeout(this.timer);
    if (alarm !== null) {
      const tick = () =>
        this.send({ do: "tick", at: Math.max(alarm, this.clock.read() - GRACE_MS) });
      this.timer = setTimeout(tick, alarm - this.clock.read() + GRACE_MS);
    } else if (!paused && (phase === "rolling" || phase === "showing")) {
      const full = phase === "rolling" ? ROLL_MS : SHOW_MS[mode === "solo" ? "solo" : "match"];
      this.timer = setTimeout(() => this.next(), prefersStillness() ? STILL_MS : full);
    }
    if (phase === "ready" || phase === "showing") void this.stage.ask({ op: "prepare" });

    if (isRunning(this.view)) {
      this.beat ??= setInterval(() => this.stage.changed([]), BEAT_MS);
    } else {
      clearInterval(this.beat);
      this.beat = undefined;
    }
  }
}

export function isRunning(view: View): boolean {
  return view.phase === "solving" && !view.paused;
}
