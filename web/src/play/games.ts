import type { Ask, Op, Reply, RequestFor } from "../engine/asking";
import { Engine, EngineLost, type Status } from "../engine/client";
import type { GuestNews, Parameters, Problem, View } from "../engine/view";
import { today } from "../platform/calendar";
import { randomWord } from "../platform/random";
import { reloadIfOutdated } from "../platform/release";
import { Snapshots } from "../platform/snapshots";
import { whenChangedElsewhere, whenFull } from "../platform/storage";
import type { Label } from "../store/label";
import { addPerson, currentPerson, people, personWith } from "../store/people";
import { roomMaker } from "../store/room";
import { putAside, type SavedGame, savedText } from "../store/saved-games";
import { changeSettings } from "../store/settings";
import { type Change, Slot } from "../store/slot";
import { calledBy } from "../text/names";
import { KnownReplies } from "./known-replies";
import { RecordKeeper, recordsText } from "./record-keeper";
import { Session, type SessionListener } from "./session";
import { LocalTransport } from "./transport";

export type GamesListener = Omit<SessionListener, "store">;
export type LocalSession = Session<LocalTransport>;

/** The game that is open, or being opened. */
interface Current {
  label: Label;
  /** Null for one that is not kept. */
  slot: Slot | null;
  session: LocalSession | null;
  /** The milestone that the records have been asked to take in. */
  asked: string | null;
}

/** Settles once the game shows, or with the reason why it cannot. */
type Opened = Promise<Problem | undefined>;

/** Starts, stores and resumes games, and brings one back if its worker dies. */
export class Games {
  status: Status = { state: "loading", progress: 0 };
  readonly snapshots = new Snapshots();
  readonly engine = new Engine((status) => this.engineChanged(status), this.snapshots);
  readonly records: RecordKeeper;
  readonly replies = new KnownReplies(
    (request) => this.ask(request),
    () => this.listener.refresh(),
  );
  tellGuests: ((news: GuestNews[]) => void) | null = null;
  private current: Current | null = null;

  constructor(private readonly listener: GamesListener) {
    this.records = new RecordKeeper({ ...listener, ask: this.ask });
    whenFull(roomMaker(() => this.id));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.session?.act("pause") : this.catchUp(),
    );
    for (const type of ["focus", "pointerdown", "keydown"]) {
      addEventListener(type, () => this.catchUp(), true);
    }
    // Somebody has opened the game in another window, so the sand must not run here too.
    whenChangedElsewhere((key) => {
      const isOvertaken = key === `game:${this.id}` && this.current?.slot?.elsewhere;
      if (isOvertaken) this.session?.act("pause");
    });
    addEventListener("pagehide", () => this.session?.act("pause"));
  }

  get session(): LocalSession | null {
    return this.current?.session ?? null;
  }

  /** No clock runs, or is about to. */
  get isIdle(): boolean {
    const { current, session, status } = this;
    return status.state === "ready" && (session ? !session.canPause : !current);
  }

  /** It changes when two tabs go their own ways with one game. */
  get id(): string | null {
    return this.current?.slot?.id ?? null;
  }

  get label(): Label | null {
    return this.current?.label ?? null;
  }

  start(parameters: Parameters, { link = "", replay = false, kept = true } = {}): Opened {
    const progress = { clock: 0, stage: 0, solved: 0, rung: null, over: false, worth: null };
    const results = { milestone: null, recorded: null, earned: [] };
    const label = { parameters, link, replay, ...progress, ...results };
    const current = personWith(parameters.people)?.id ?? currentPerson().id;
    const names = Object.fromEntries(people().map((person) => [person.id, calledBy(person)]));
    // A link may name anybody.
    const ids = parameters.players ? Object.keys(names) : [current];
    const records = Object.fromEntries(ids.map((id) => [id, recordsText(id)]));
    const family = { current, names, records };
    const known = { ...family, chance: randomWord(), today: today() };
    return this.open(label, kept ? new Slot() : null, { op: "start", parameters, ...known });
  }

  /** `friends` is a link to the same puzzles, which may bring a time to beat. */
  resume(saved: SavedGame, friends: Parameters = {}): Opened {
    const { id, frame, revision, updated, day, ...label } = saved;
    const request = { save: savedText(id), clock: label.clock, unanswered: [], link: friends };
    return this.open(label, new Slot(saved), { op: "restore", ...request });
  }

  retry(): void {
    this.engine.start();
    void reloadIfOutdated();
  }

  close(): void {
    if (this.current) this.store(this.current, "clock");
    this.session?.close();
    this.current = null;
  }

  /** Never rejects. */
  readonly ask: Ask = async <Name extends Op>(request: RequestFor<Name>) => {
    try {
      const reply = await this.engine.ask(request);
      const { guests } = reply as Reply<"command">;
      if (guests) this.tellGuests?.(guests);
      return reply;
    } catch (error) {
      if (error instanceof EngineLost) return {};
      reportError(error);
      return { problem: { code: "bad-command", name: "op", value: request.op } } as Reply<Name>;
    }
  };

  private async open(
    label: Label,
    slot: Slot | null,
    request: RequestFor<"start" | "restore">,
  ): Opened {
    this.close();
    const game: Current = { label, slot, session: null, asked: null };
    this.current = game;
    await this.records.recording;
    if (this.current !== game) return undefined;
    const { view, parameters, save = "", log = [], events = [], problem } = await this.ask(request);
    if (this.current !== game) return undefined;
    if (problem) {
      this.current = null;
      if (request.op !== "restore" || problem.code === "bad-setting") return problem;
      if (slot) putAside(slot.id);
      return { ...problem, code: problem.code === "newer-save" ? "newer-save" : "damaged-save" };
    }
    if (!view || !parameters) return this.open(label, slot, request);
    if (request.op === "start" && request.parameters.people === undefined) playAs(view);
    const { listener } = this;
    const transport = new LocalTransport(this.ask, [save, ...log].join("\n"));
    const store = (change: Change) => this.store(game, change);
    const session = new Session(transport, { ...listener, store }, view);
    transport.prepare(view);
    game.session = session;
    label.parameters = parameters;
    slot?.takeOver();
    this.store(game, events.length ? "player" : "clock");
    if (document.hidden || slot?.elsewhere) session.act("pause");
    listener.happened(session, events);
    return undefined;
  }

  /** Somebody has come back to this tab, and must not play on from where it was left. */
  private catchUp(): void {
    const further = this.session && this.current?.slot?.elsewhere;
    if (further)
      void this.resume(further).then((problem) => problem && this.listener.refused(problem));
  }

  private store(game: Current, change: Change): void {
    const { session, slot, label } = game;
    if (!session) return;
    const { view, clock, transport } = session;
    const { stage, worth, milestone } = view;
    Object.assign(label, { stage, worth, milestone });
    label.clock = clock.read();
    label.rung = view.kind === "run" ? (view.rung?.height ?? null) : null;
    label.over = view.phase === "over";
    label.solved = view.kind === "run" ? (view.players[0]?.score ?? 0) : 0;
    slot?.store(label, transport.save, change);
    // The label says what has been recorded, so a run that a reload cuts off is recorded later.
    if (milestone === null || milestone === label.recorded || milestone === game.asked) return;
    game.asked = milestone;
    void this.records.record(view.players).then((earned) => {
      if (!earned) return;
      Object.assign(label, { recorded: milestone, earned });
      slot?.store(label, transport.save, "clock");
      this.listener.refresh();
    });
  }

  private engineChanged(status: Status): void {
    const { current, session } = this;
    this.status = status;
    if (current && session && status.state !== "ready") {
      const { save, unanswered } = session.transport;
      const request = { save, clock: session.clock.read(), unanswered: [...unanswered], link: {} };
      void this.open(current.label, current.slot, { op: "restore", ...request }).then(
        (problem) => problem && this.listener.refused(problem),
      );
    }
    this.listener.refresh();
  }
}

/** A solo link makes whoever it names the one who is playing. */
function playAs({ kind, players: [player] }: View): void {
  if (kind !== "run" || !player?.person || player.person === currentPerson().id) return;
  if (!personWith(player.person)) addPerson({ id: player.person, name: player.name });
  changeSettings({ current: player.person });
}
