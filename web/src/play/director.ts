import { Engine, EngineLost, type Status } from "../engine/client";
import type { Address, Command, Request } from "../engine/requests";
import type { EventView, Problem, Reply } from "../engine/view";
import { randomWord, rememberGame } from "../platform/address";
import { putAside, type ShelvedGame, Slot, savedText } from "../platform/shelf";
import { Session, type Stage } from "./session";

export interface Audience {
  changed(events: EventView[]): void;
  refused(problem: Problem): void;
}

/** Settles once the game shows, or with the reason why it cannot. */
type Opened = Promise<Problem | undefined>;

/** Starts, stores and resumes games, and brings one back if its worker dies. */
export class Director implements Stage {
  status: Status = { state: "loading", progress: 0 };
  session: Session | null = null;
  private opening: Request | null = null;
  private current = { slot: new Slot(), link: "", address: {} as Address };
  private readonly engine = new Engine((status) => this.engineChanged(status));

  constructor(private readonly audience: Audience) {
    document.addEventListener("visibilitychange", () => document.hidden && this.session?.pause());
    addEventListener("pagehide", () => this.session?.pause());
  }

  /** Whether a game has been asked for and is not yet on the screen. */
  get isOpening(): boolean {
    return this.opening !== null;
  }

  /** Loads the engine, or tries again. */
  load(): void {
    this.engine.start();
  }

  /** `link` is the query that asked for the game, by which it is found again. */
  start(settings: Address, link = ""): Opened {
    const address = { seed: randomWord(), ...settings };
    this.leave();
    this.current = { slot: new Slot(), link, address };
    return this.open({ op: "start", address });
  }

  /** The same settings with new boards. */
  rematch(): Opened {
    return this.start({ ...this.current.address, seed: randomWord() }, this.current.link);
  }

  resume({ id, link, address, clock }: ShelvedGame): Opened {
    this.leave();
    this.current = { slot: new Slot(id), link, address };
    return this.restore(savedText(id), clock, []);
  }

  leave(): void {
    this.session?.close();
    this.session = null;
    this.opening = null;
  }

  /** A request that dies with its worker gets an empty reply. */
  async ask(request: Request): Promise<Reply> {
    try {
      return await this.engine.ask(request);
    } catch (error) {
      if (error instanceof EngineLost) return {};
      throw error;
    }
  }

  changed(events: EventView[]): void {
    this.store();
    this.audience.changed(events);
  }

  refused(problem: Problem): void {
    this.audience.refused(problem);
  }

  private restore(save: string, clock: number, unanswered: Command[]): Opened {
    return this.open({ op: "restore", save, clock, unanswered });
  }

  private async open(request: Request): Opened {
    this.opening = request;
    this.audience.changed([]);
    const { view, log = [], events = [], problem } = await this.ask(request);
    if (this.opening !== request) return undefined;
    if (!view && !problem) return this.open(request);
    this.opening = null;
    if (view) {
      const save = request.op === "restore" ? [request.save.trimEnd(), ...log] : log;
      this.session = new Session(this, view, save.join("\n"));
      if (document.hidden) this.session.pause();
    }
    if (problem && request.op === "restore") {
      const code = problem.code === "newer-save" ? "newer-save" : "damaged-save";
      putAside(this.current.slot.id, code);
      this.audience.refused({ ...problem, code });
    } else if (problem) {
      this.audience.refused(problem);
    }
    this.changed(events);
    return problem;
  }

  private store(): void {
    if (!this.session) return;
    const { view, clock, save } = this.session;
    const { slot, link, address } = this.current;
    if (view.phase === "over") {
      slot.clear();
    } else {
      const stage = view.mode === "solo" ? view.number : view.round;
      slot.store({ address, link, stage, clock: clock.read() }, save);
      rememberGame(slot.id);
    }
  }

  private engineChanged(status: Status): void {
    const { session } = this;
    this.status = status;
    if (session && status.state !== "ready") {
      this.leave();
      void this.restore(session.save, session.clock.read(), [...session.unanswered]);
    }
    this.audience.changed([]);
  }
}
