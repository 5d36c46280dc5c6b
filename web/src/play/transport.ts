/** The way from a game on screen to the engine that runs it. */

import type { Ask, Reply } from "../engine/asking";
import type { Command } from "../engine/requests";
import type { EventView, Problem, View } from "../engine/view";
import type { Change } from "../store/slot";

export interface Receiver {
  readonly isClosed?: boolean;
  take(view: View, events: EventView[], change: Change): void;
  refused(problem: Problem): void;
}

export interface Transport {
  /** Settles once the command has been dealt with. What follows from it goes to the receiver. */
  send(command: Command, by: Change, to: Receiver): Promise<void>;
}

/** To this device's own engine. It keeps the save. */
export class LocalTransport implements Transport {
  /** Commands on their way to the engine. If its worker dies, the next one gets them. */
  readonly unanswered = new Set<Command>();
  private isSearching = false;

  constructor(
    private readonly ask: Ask,
    public save: string,
  ) {}

  async send(command: Command, by: Change, to: Receiver): Promise<void> {
    this.unanswered.add(command);
    const reply = await this.ask({ op: "command", command });
    this.unanswered.delete(command);
    if (reply.problem) to.refused(reply.problem);
    this.pass(reply, by, to);
  }

  /** A guest's command. False if it is to be tried again, on a new worker. */
  async relay(seat: number, go: number, command: Command, to: Receiver): Promise<boolean> {
    const reply = await this.ask({ op: "relay", seat, go, command });
    this.pass(reply, "player", to);
    return Boolean(reply.view || reply.problem);
  }

  /** Has the next round dealt while nobody is waiting for it. */
  prepare({ phase }: View): void {
    if (phase === "ready" || phase === "showing") void this.ask({ op: "prepare" });
  }

  private pass(reply: Reply<"command">, by: Change, to: Receiver): void {
    const { view, log = [], events = [], shortened } = reply;
    if (!view) return;
    this.save = [shortened ?? this.save, ...log].join("\n");
    to.take(view, events, log.length || shortened ? by : "clock");
    this.prepare(view);
    if (view.kind === "run" && view.is_searching && !this.isSearching) void this.search(to);
  }

  /** Asks for one slice of the engine's search at a time, so a move waits for one slice at most. */
  private async search(to: Receiver): Promise<void> {
    this.isSearching = true;
    let goesOn = true;
    while (goesOn && !to.isClosed) {
      const { step, is_searching = false } = await this.ask({ op: "search" });
      if (step) this.pass(step, "clock", to);
      goesOn = is_searching;
    }
    this.isSearching = false;
  }
}
