import { Engine, EngineLost, type Status } from "../engine/client";
import type { Address, Request, View } from "../engine/requests";
import type { EventView, Problem, Reply } from "../engine/view";
import { randomWord, rememberGame } from "../platform/address";
import { putAside, type ShelvedGame, Slot, savedText } from "../platform/shelf";
import { Session, type Stage } from "./session";

export interface Audience {
  changed(events: EventView[]): void;
  refused(problem: Problem): void;
}

/** Its tiles start so that the first only needs laying, the next a flip and the last a turn. */
const LESSON = { mode: "solo", puzzle: "I2-O4-L4_xxxx.xxxo.xxxo" };

/** Where a game came from and where it is kept. */
interface Game {
  address: Address;
  /** The query that asked for it, by which it is found again. Empty from the menu. */
  link: string;
  /** Null for the lesson, which is not kept. */
  slot: Slot | null;
  /** For a replayed puzzle: the finished run to go back to. */
  review?: { game: Game; save: string };
}

/** Settles once the game shows, or with the reason why it cannot. */
type Opened = Promise<Problem | undefined>;

/** Starts, stores and resumes games, and brings one back if its worker dies. */
export class Director implements Stage {
  status: Status = { state: "loading", progress: 0 };
  session: Session | null = null;
  private opening: Request | null = null;
  private game: Game | null = null;
  readonly engine = new Engine((status) => this.engineChanged(status));

  constructor(private readonly audience: Audience) {
    document.addEventListener("visibilitychange", () => document.hidden && this.session?.pause());
    addEventListener("pagehide", () => this.session?.pause());
  }

  /** Whether a game has been asked for and is not yet on the screen. */
  get isOpening(): boolean {
    return this.opening !== null;
  }

  get isLesson(): boolean {
    return this.game?.slot === null;
  }

  get isReplay(): boolean {
    return this.game?.review !== undefined;
  }

  start(settings: Address, link = ""): Opened {
    return this.begin({ address: { seed: randomWord(), ...settings }, link, slot: new Slot() });
  }

  startLesson(): Opened {
    return this.begin({ address: LESSON, link: "", slot: null });
  }

  /** The same settings with new boards, unless `change` says otherwise. */
  rematch(change: Address = {}): Opened {
    const { address, link = "" } = this.game ?? {};
    // A link that names its seed must never lead to other boards.
    const kept = new URLSearchParams(link).has("seed") ? "" : link;
    return this.start({ ...address, seed: randomWord(), ...change }, kept);
  }

  /** Plays one puzzle of the finished run again, and remembers the way back to its review. */
  replay(address: Address): void {
    const { game, session } = this;
    if (!game || !session) return;
    const review = game.review ?? { game, save: session.save };
    void this.begin({ address, link: "", slot: new Slot(), review });
  }

  resume({ id, link, address, clock }: ShelvedGame): Opened {
    const request = { op: "restore" as const, save: savedText(id), clock, unanswered: [] };
    return this.open({ address, link, slot: new Slot(id) }, request);
  }

  /** Leaves a replay for the review that it came from, and any other game altogether. */
  back(): void {
    const { review, slot } = this.game ?? {};
    this.leave();
    if (!review) return;
    slot?.clear();
    void this.open(review.game, { op: "restore", save: review.save, clock: 0, unanswered: [] });
  }

  /** Never rejects. A request that dies with its worker gets an empty reply. */
  async ask(request: Request): Promise<Reply> {
    try {
      return await this.engine.ask(request);
    } catch (error) {
      if (error instanceof EngineLost) return {};
      reportError(error);
      return { problem: { code: "bad-command", name: "op", value: request.op } };
    }
  }

  changed(events: EventView[]): void {
    this.store();
    this.audience.changed(events);
  }

  refused(problem: Problem): void {
    this.audience.refused(problem);
  }

  private leave(): void {
    this.session?.close();
    this.session = null;
    this.game = null;
    this.opening = null;
  }

  private begin(game: Game): Opened {
    return this.open(game, { op: "start", address: game.address });
  }

  private async open(game: Game, request: Request): Opened {
    this.leave();
    this.game = game;
    this.opening = request;
    this.audience.changed([]);
    const { view, save = "", log = [], events = [], problem } = await this.ask(request);
    if (this.opening !== request) return undefined;
    if (!view && !problem) return this.open(game, request);
    this.opening = null;
    if (view) {
      this.session = new Session(this, view, [save, ...log].join("\n"));
      if (document.hidden) this.session.pause();
    }
    if (problem && request.op === "restore") {
      const code = problem.code === "newer-save" ? "newer-save" : "damaged-save";
      if (game.slot) putAside(game.slot.id);
      this.audience.refused({ ...problem, code });
    } else if (problem) {
      this.audience.refused(problem);
    }
    this.changed(events);
    return problem;
  }

  private store(): void {
    if (!this.session || !this.game?.slot) return;
    const { view, clock, save } = this.session;
    const { slot, link, address } = this.game;
    if (view.phase === "over") {
      slot.clear();
    } else {
      const stage = stageOf(view);
      slot.store({ address, link, stage, clock: clock.read() }, save);
      rememberGame(slot.id);
    }
  }

  private engineChanged(status: Status): void {
    const { game, session } = this;
    this.status = status;
    if (game && session && status.state !== "ready") {
      const { save, clock, unanswered } = session;
      void this.open(game, {
        op: "restore",
        save,
        clock: clock.read(),
        unanswered: [...unanswered],
      });
    }
    this.audience.changed([]);
  }
}

/** The round or puzzle that a game has got to; 0 before its first roll. */
function stageOf(view: View): number {
  if (view.mode === "solo") return view.number;
  return view.round === 1 && view.phase === "ready" ? 0 : view.round;
}
