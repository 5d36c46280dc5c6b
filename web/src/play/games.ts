import { Engine, EngineLost, type Status } from "../engine/client";
import type { Request } from "../engine/requests";
import type { BadgeView, EventView, Parameters, Problem, Reply } from "../engine/view";
import { today } from "../platform/calendar";
import type { Label } from "../platform/label";
import { randomWord } from "../platform/random";
import { reloadIfOutdated } from "../platform/release";
import { putAside, type SavedGame, Slot, savedText } from "../platform/saved-games";
import { RecordKeeper } from "./record-keeper";
import { Session } from "./session";

export interface GamesListener {
  redraw(): void;
  /** The game has moved on, if only by a beat of its clock. The listener redraws. */
  happened(session: Session, events: EventView[]): void;
  refused(problem: Problem): void;
}

/** The game that is open, or being opened. */
interface Current {
  label: Label;
  /** Null for one that is not kept. */
  slot: Slot | null;
  session: Session | null;
  /** The milestone that the records have been asked to take in. */
  asked: string | null;
}

/** Settles once the game shows, or with the reason why it cannot. */
type Opened = Promise<Problem | undefined>;

/** Starts, stores and resumes games, and brings one back if its worker dies. */
export class Games {
  status: Status = { state: "loading", progress: 0 };
  readonly engine = new Engine((status) => this.engineChanged(status));
  readonly records: RecordKeeper;
  private current: Current | null = null;

  constructor(private readonly listener: GamesListener) {
    this.records = new RecordKeeper((request) => this.ask(request), listener);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.session?.act("pause"),
    );
    addEventListener("pagehide", () => this.session?.act("pause"));
  }

  get session(): Session | null {
    return this.current?.session ?? null;
  }

  /** It changes when two tabs go their own ways with one game. */
  get id(): string | null {
    return this.current?.slot?.id ?? null;
  }

  get label(): Label | null {
    return this.current?.label ?? null;
  }

  start(parameters: Parameters, { link = "", replay = false, kept = true } = {}): Opened {
    const fresh = { clock: 0, stage: 0, over: false, recorded: null, earned: [] };
    const label = { parameters, link, replay, ...fresh };
    const known = { chance: randomWord(), records: this.records.text, today: today() };
    return this.open(label, kept ? new Slot() : null, { op: "start", parameters, ...known });
  }

  resume(saved: SavedGame): Opened {
    const { parameters, link, clock, stage, over, replay, recorded, earned } = saved;
    const label = { parameters, link, clock, stage, over, replay, recorded, earned };
    const save = savedText(saved.id);
    return this.open(label, new Slot(saved), { op: "restore", save, clock, unanswered: [] });
  }

  retry(): void {
    this.engine.start();
    void reloadIfOutdated();
  }

  close(): void {
    if (this.current) this.store(this.current, false);
    this.session?.close();
    this.current = null;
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

  private async open(label: Label, slot: Slot | null, request: Request): Opened {
    this.close();
    const game: Current = { label, slot, session: null, asked: null };
    this.current = game;
    const { view, parameters, save = "", log = [], events = [], problem } = await this.ask(request);
    if (this.current !== game) return undefined;
    if (problem) {
      this.current = null;
      if (request.op !== "restore") return problem;
      if (slot) putAside(slot.id);
      return { ...problem, code: problem.code === "newer-save" ? "newer-save" : "damaged-save" };
    }
    if (!view || !parameters) return this.open(label, slot, request);
    const { listener } = this;
    const session: Session = new Session(
      {
        ask: (each) => this.ask(each),
        store: (isProgress) => this.store(game, isProgress),
        redraw: () => listener.redraw(),
        happened: (news) => listener.happened(session, news),
        refused: (reason) => listener.refused(reason),
      },
      view,
      [save, ...log].join("\n"),
    );
    game.session = session;
    label.parameters = parameters;
    this.store(game, events.length > 0);
    if (document.hidden) session.act("pause");
    listener.happened(session, events);
    return undefined;
  }

  private store(game: Current, isProgress: boolean): void {
    const { session, slot, label } = game;
    if (!session) return;
    const { view, clock, save } = session;
    Object.assign(label, { stage: view.stage, clock: clock.read(), over: view.phase === "over" });
    slot?.store(label, save, isProgress);
    // The label says what has been recorded, so a run that a reload cuts off is recorded later.
    const milestone = view.mode === "solo" ? view.milestone : null;
    if (milestone === null || milestone === label.recorded || milestone === game.asked) return;
    game.asked = milestone;
    void this.records.record((earned: BadgeView[]) => {
      Object.assign(label, { recorded: milestone, earned });
      slot?.store(label, session.save, false);
    });
  }

  private engineChanged(status: Status): void {
    const { current, session } = this;
    this.status = status;
    if (current && session && status.state !== "ready") {
      const { save, clock, unanswered } = session;
      const request = { save, clock: clock.read(), unanswered: [...unanswered] };
      void this.open(current.label, current.slot, { op: "restore", ...request }).then(
        (problem) => problem && this.listener.refused(problem),
      );
    }
    this.listener.redraw();
  }
}
