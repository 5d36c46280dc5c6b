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

/** Its tiles start so that the first needs only a drag, the next a flip and the last a turn. */
const LESSON = { mode: "solo", puzzle: "I2-O4-L4_xxxx.xxxo.xxxo" };

/** Settles once the game shows, or with the reason why it cannot. */
type Opened = Promise<Problem | undefined>;

/** Starts, stores and resumes games, and brings one back if its worker dies. */
export class Director implements Stage {
  status: Status = { state: "loading", progress: 0 };
  session: Session | null = null;
  isLesson = false;
  private opening: Request | null = null;
  private current = { slot: new Slot(), link: "", address: {} as Address };
  private review: { game: Director["current"]; save: string } | null = null;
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

  startLesson(): Opened {
    const opened = this.start(LESSON);
    this.isLesson = true;
    return opened;
  }

  /** The same settings with new boards, unless `change` says otherwise. */
  rematch(change: Address = {}): Opened {
    return this.start(
      { ...this.current.address, seed: randomWord(), ...change },
      this.current.link,
    );
  }

  /** Plays one puzzle of the finished run again, and remembers the way back to its review. */
  replay(puzzle: Address): Opened {
    const review = this.review ?? { game: this.current, save: this.session?.save ?? "" };
    const opened = this.start(puzzle);
    this.review = review;
    return opened;
  }

  get isReplay(): boolean {
    return this.review !== null;
  }

  /** Leaves a replay for the review that it came from, and any other game altogether. */
  back(): void {
    const { review } = this;
    this.leave();
    if (!review) return;
    this.current.slot.clear();
    this.current = review.game;
    void this.restore(review.save, 0, []);
  }

  resume({ id, link, address, clock }: ShelvedGame): Opened {
    this.leave();
    this.current = { slot: new Slot(id), link, address };
    return this.restore(savedText(id), clock, []);
  }

  private leave(): void {
    this.review = null;
    this.isLesson = false;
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
    if (!this.session || this.isLesson) return;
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
      session.close();
      this.session = null;
      void this.restore(session.save, session.clock.read(), [...session.unanswered]);
    }
    this.audience.changed([]);
  }
}
