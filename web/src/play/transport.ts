/** Carries commands from a game on screen to the engine that runs the game. */

import type { Ask, Reply } from "../engine/asking";
import type { Command } from "../engine/requests";
import type { EventView, Problem, View } from "../engine/view";
import type { Change } from "../store/slot";

/** Takes the views and the problems that commands lead to. */
export interface Receiver {
  readonly isClosed?: boolean;
  take(view: View, events: EventView[], change: Change): void;
  refused(problem: Problem): void;
}

export interface Transport {
  /** Sends a command, gives the outcome to the receiver, and then resolves. */
  send(command: Command, by: Change, to: Receiver): Promise<void>;
}

/** Sends commands to this device's own engine, and builds up the save from the replies. */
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
    this.deliver(reply, by, to);
  }

  /** Sends a guest's command. Resolves with false if the worker died, so that it must be resent. */
  async relay(seat: number, go: number, command: Command, to: Receiver): Promise<boolean> {
    const reply = await this.ask({ op: "relay", seat, go, command });
    this.deliver(reply, "player", to);
    return Boolean(reply.view || reply.problem);
  }

  /** Has the engine deal the next round ahead of time, in phases where nobody waits for it. */
  prepare({ phase }: View): void {
    if (phase === "ready" || phase === "showing") void this.ask({ op: "prepare" });
  }

  /**
   * Adds a reply's lines to the save, gives its view to the receiver, and starts follow-up work.
   */
  private deliver(reply: Reply<"command">, by: Change, to: Receiver): void {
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
      if (step) this.deliver(step, "clock", to);
      goesOn = is_searching;
    }
    this.isSearching = false;
  }
}
