/** Opens, stores and closes the game that this tab plays with its own engine. */

import type { Ask, Op, Reply, RequestFor } from "../engine/asking";
import { Engine, EngineLost, type Status } from "../engine/client";
import type { GuestNews, MilestoneView, Parameters, Problem, View } from "../engine/view";
import { today } from "../platform/calendar";
import { randomWord } from "../platform/random";
import { reloadIfOutdated } from "../platform/release";
import { Snapshots } from "../platform/snapshots";
import { whenChangedElsewhere, whenFull } from "../platform/storage";
import { isSameMilestone, type Label, newLabel } from "../store/label";
import { addPerson, currentPerson, people, personWith } from "../store/people";
import { roomMaker } from "../store/room";
import { putAside, type SavedGame, savedText } from "../store/saved-games";
import { changeSettings } from "../store/settings";
import { type Change, Slot } from "../store/slot";
import { displayName } from "../text/names";
import { KnownReplies } from "./known-replies";
import { RecordKeeper, recordsText } from "./record-keeper";
import { Session, type SessionListener } from "./session";
import { LocalTransport } from "./transport";

export type GamesListener = Omit<SessionListener, "store">;
export type LocalSession = Session<LocalTransport>;

/** The game that is open, or is being opened. */
interface Current {
  label: Label;
  slot: Slot;
  session: LocalSession | null;
  /** The milestone that the records have been asked to take in. */
  asked: MilestoneView | null;
}

/** Resolves once the game is on screen, or with the problem that kept it from opening. */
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
  /** Sends updates to the other devices. It is set while this device hosts a match. */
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
    // If somebody opens this game in another tab, its clock must not run here too.
    whenChangedElsewhere((key) => {
      const isOvertaken = key === `game:${this.id}` && this.current?.slot.elsewhere;
      if (isOvertaken) this.session?.act("pause");
    });
    addEventListener("pagehide", () => this.session?.act("pause"));
  }

  get session(): LocalSession | null {
    return this.current?.session ?? null;
  }

  /** Returns whether the engine is ready, and no game's clock is running or about to start. */
  get isIdle(): boolean {
    const { current, session, status } = this;
    return status.state === "ready" && (session ? !session.canPause : !current);
  }

  /**
   * Returns the open game's id in storage. The id changes if two tabs both play on from one save.
   */
  get id(): string | null {
    return this.current?.slot.id ?? null;
  }

  get label(): Label | null {
    return this.current?.label ?? null;
  }

  /**
   * Starts a new game in place of the open game. `link` is the query that asked for the game,
   * and `replay` marks a puzzle that is played again.
   */
  start(parameters: Parameters, { link = "", replay = false } = {}): Opened {
    const current = personWith(parameters.people)?.id ?? currentPerson().id;
    const names = Object.fromEntries(people().map((person) => [person.id, displayName(person)]));
    // `players` may name anybody on this device, so the engine then needs everybody's records.
    const ids = parameters.players ? Object.keys(names) : [current];
    const records = Object.fromEntries(ids.map((id) => [id, recordsText(id)]));
    // A child is treated as one even in a game of another level, such as a class game.
    const isChild = !parameters.players && personWith(current)?.level === "kids";
    return this.open(newLabel(parameters, link, replay), new Slot(), {
      op: "start",
      parameters: isChild ? { ...parameters, child: "1" } : parameters,
      current,
      names,
      records,
      nonce: randomWord(),
      today: today(),
    });
  }

  /** Reopens a saved game. `friendsLink` is a link to the same puzzles, with a time to beat. */
  resume(saved: SavedGame, friendsLink: Parameters = {}): Opened {
    const { id, frame, revision, updated, day, ...label } = saved;
    const request = { save: savedText(id), clock: label.clock, unanswered: [], link: friendsLink };
    return this.open(label, new Slot(saved), { op: "restore", ...request });
  }

  /** Starts the engine again after it has failed to load, or reloads if a newer release is out. */
  retry(): void {
    this.engine.start();
    void reloadIfOutdated();
  }

  /** Stores the open game, if there is one, and stops it. */
  close(): void {
    if (this.current) this.store(this.current, "clock");
    this.session?.close();
    this.current = null;
  }

  /**
   * Sends a request to the engine. It never rejects: the reply is empty if the worker died, and
   * holds a `problem` after any other error.
   */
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

  /**
   * Closes the open game, has the engine start or restore another, and puts that on screen. A save
   * that cannot be restored is put aside. If another game is opened meanwhile, this call gives up.
   */
  private async open(label: Label, slot: Slot, request: RequestFor<"start" | "restore">): Opened {
    this.close();
    const game: Current = { label, slot, session: null, asked: null };
    this.current = game;
    await this.records.recording;
    if (this.current !== game) return undefined;
    const reply = await this.ask(request);
    const { view, parameters, owners = [], save = "", log = [], events = [], problem } = reply;
    if (this.current !== game) return undefined;
    if (problem) {
      this.current = null;
      if (request.op !== "restore" || problem.code === "bad-setting") return problem;
      putAside(slot.id);
      return { ...problem, code: problem.code === "newer-save" ? "newer-save" : "damaged-save" };
    }
    // An empty reply means that the worker died, so ask its successor.
    if (!view || !parameters) return this.open(label, slot, request);
    if (request.op === "start" && request.parameters.people === undefined) switchToPlayerOf(view);
    const { listener } = this;
    const transport = new LocalTransport(this.ask, [save, ...log].join("\n"));
    const store = (change: Change) => this.store(game, change);
    const session = new Session(transport, { ...listener, store }, view);
    transport.prepare(view);
    game.session = session;
    label.parameters = parameters;
    label.owners = owners;
    slot.takeOver();
    this.store(game, events.length ? "player" : "clock");
    if (document.hidden || slot.elsewhere) session.act("pause");
    listener.happened(session, events);
    return undefined;
  }

  /** Switches to the stored version of the open game, if another tab has played on in it. */
  private catchUp(): void {
    const newer = this.session && this.current?.slot.elsewhere;
    if (newer) void this.reportProblem(this.resume(newer));
  }

  /** Tells the listener if a game fails to open. */
  private async reportProblem(opening: Opened): Promise<void> {
    const problem = await opening;
    if (problem) this.listener.refused(problem);
  }

  /** Updates a game's label from its view, stores the game, and records any new results. */
  private store(game: Current, change: Change): void {
    const { session, slot, label } = game;
    if (!session) return;
    const { view, clock, transport } = session;
    label.stage = view.stage;
    label.worth = view.worth;
    label.milestone = view.milestone;
    label.clock = clock.read();
    label.rung = view.kind === "run" ? (view.rung?.height ?? null) : null;
    label.over = view.phase === "over";
    label.solved = view.kind === "run" ? (view.players[0]?.score ?? 0) : 0;
    slot.store(label, transport.save, change);
    void this.recordMilestone(game, session);
  }

  /**
   * Adds a game's results to its players' records, once for each milestone. The label notes what
   * has been recorded, so that results which a reload cuts off are recorded later.
   */
  private async recordMilestone(game: Current, { view, transport }: LocalSession): Promise<void> {
    const { slot, label } = game;
    const { milestone } = view;
    if (milestone === null || isSameMilestone(milestone, label.recorded)) return;
    if (isSameMilestone(milestone, game.asked)) return;
    game.asked = milestone;
    const earned = await this.records.record(view.players);
    if (!earned) return;
    label.recorded = milestone;
    label.earned = earned;
    slot.store(label, transport.save, "clock");
    this.listener.refresh();
  }

  /** Notes the engine's new status. If its worker has died, restores the game in the next. */
  private engineChanged(status: Status): void {
    const { current, session } = this;
    this.status = status;
    if (current && session && status.state !== "ready") {
      const { save, unanswered } = session.transport;
      const request = { save, clock: session.clock.read(), unanswered: [...unanswered], link: {} };
      const opening = this.open(current.label, current.slot, { op: "restore", ...request });
      void this.reportProblem(opening);
    }
    this.listener.refresh();
  }
}

/** Makes a solo game's player the current person, and adds them if they are new here. */
function switchToPlayerOf({ kind, players: [player] }: View): void {
  if (kind !== "run" || !player?.person || player.person === currentPerson().id) return;
  if (!personWith(player.person)) addPerson({ id: player.person, name: player.name });
  changeSettings({ current: player.person });
}
