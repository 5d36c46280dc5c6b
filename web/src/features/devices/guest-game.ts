/**
 * A match as a guest plays it. The guest has their own clock, which runs only while their tiles can
 * be seen. So a pause or a roll that arrives late over the network never changes a solve's time.
 */

import type { Command } from "../../engine/requests";
import type { EventView, GuestNews, MatchView } from "../../engine/view";
import type { GamesListener } from "../../play/games";
import { ROLL_MS } from "../../play/pacing";
import { Session, STORE_MS } from "../../play/session";
import type { Transport } from "../../play/transport";
import { movesToRepeat, predictSolve, withSolve, withTimeUp } from "./foresight";
import type { Progress } from "./last-seat";
import type { Move } from "./messages";

/**
 * The longest that a roll shows the puzzle, even if the host's word that it has ended is delayed.
 */
export const LONGEST_ROLL_MS = ROLL_MS + 400;
/** How far into the next puzzle the guest is still told that their solve came too late. */
const MISSED_SOLVE_NOTICE_MS = 8000;

export interface GuestScreen extends GamesListener {
  /** Returns a promise of the code that a view's board is drawn with, or null if that is here. */
  codeOnItsWay(view: MatchView): Promise<void> | null;
}

export interface GuestGameListener extends GuestScreen {
  send(move: Move): void;
  remember(progress: Progress): void;
}

/** The transport of a guest's session. It sends moves to the host, and shows the host's views. */
export class GuestGame implements Transport {
  readonly session: Session;
  private progress: Progress;
  /** The host's latest view and events. */
  private news: GuestNews;
  /** The commands that the host has not confirmed yet, by their move's id. */
  private readonly unanswered = new Map<number, { command: Command; settle(): void }>();
  private lastMoveId = 0;
  private isTimeUp = false;
  private isWaitingForCode = false;
  private hasAnnouncedSolve = false;
  private rollTimer: ReturnType<typeof setTimeout> | undefined;
  private isRollOverdue: boolean;
  /** The go of a solve that came too late for the host to count. */
  private missedSolveGo: number | null = null;

  /**
   * Resumes from `storedProgress`. A guest who is new to the seat has none, and starts at the
   * host's current time.
   */
  constructor(
    news: GuestNews,
    storedProgress: Progress | null,
    private readonly listener: GuestGameListener,
  ) {
    const go = goOf(news.view);
    const fresh = { go, hasLooked: false, clock: storedProgress ? 0 : news.view.clock, solve: [] };
    this.news = news;
    this.progress = storedProgress?.go === go ? storedProgress : fresh;
    this.isRollOverdue = this.progress.hasLooked;
    const view = { ...news.view, clock: this.progress.clock };
    this.session = new Session(this, { ...listener, store: () => this.remember() }, view);
    this.repeatSolve();
  }

  get hasUnconfirmedSolve(): boolean {
    return this.progress.solve.length > 0;
  }

  /** Returns whether to tell the guest that their solve reached the host too late to count. */
  get isShowingMissedSolve(): boolean {
    const isLaterPuzzle = this.missedSolveGo !== this.progress.go;
    if (isLaterPuzzle && this.session.clock.read() > MISSED_SOLVE_NOTICE_MS) {
      this.missedSolveGo = null;
    }
    return this.missedSolveGo !== null;
  }

  /**
   * Shows a new view from the host. Leaves out the event of a solve that was already announced
   * here.
   */
  receiveNews(news: GuestNews): void {
    const go = goOf(news.view);
    this.news = news;
    if (go !== this.progress.go) this.beginGo(go);
    this.checkUnconfirmedSolve();
    this.waitForCode();
    if (news.view.phase !== "rolling") {
      clearTimeout(this.rollTimer);
      this.rollTimer = undefined;
      this.isRollOverdue = false;
    } else {
      this.progress.hasLooked = true;
      this.rollTimer ??= setTimeout(() => {
        this.isRollOverdue = true;
        this.show([]);
      }, LONGEST_ROLL_MS);
    }
    const isOwnSolve = ({ kind, seat }: EventView) => kind === "solved" && seat === news.seat;
    this.show(news.events.filter((event) => !(this.hasAnnouncedSolve && isOwnSolve(event))));
  }

  /** Resolves the promise of the move with this id, and forgets the move. */
  markAnswered(id: number): void {
    this.unanswered.get(id)?.settle();
    this.unanswered.delete(id);
  }

  close(): void {
    if (this.session.isClosed) return;
    clearTimeout(this.rollTimer);
    this.session.close();
    this.remember();
  }

  /** Holds the clock until the board can be drawn. The host does not wait for a guest's download. */
  private waitForCode(): void {
    const code = this.listener.codeOnItsWay(this.news.view);
    this.isWaitingForCode = code !== null;
    void code?.then(() => {
      this.isWaitingForCode = false;
      this.show([]);
    });
  }

  /** Resets the clock and the progress for a new attempt, and drops the unanswered moves. */
  private beginGo(go: number): void {
    this.progress = { go, hasLooked: false, clock: 0, solve: [] };
    this.session.clock.stop(0);
    this.isTimeUp = false;
    this.hasAnnouncedSolve = false;
    for (const id of this.unanswered.keys()) this.markAnswered(id);
  }

  /**
   * Forgets the unconfirmed solve once the host has decided on it. If the turn ended before the
   * solve arrived, notes it as missed.
   */
  private checkUnconfirmedSolve(): void {
    const { view, seat } = this.news;
    const [move] = this.progress.solve;
    if (!move) return;
    const wasCounted = view.players[seat]?.time !== null;
    const wasTooSlow = move.at > (view.beat ?? Infinity);
    const isSettled = wasCounted || wasTooSlow;
    if (!isSettled && view.phase === "solving") return;
    if (!isSettled) this.missedSolveGo = this.progress.go;
    this.progress.solve = [];
  }

  /**
   * Sends a command to the host, and resolves when the host confirms it. If the command solves the
   * puzzle or ends the time, shows that at once without waiting for the host.
   */
  send(command: Command): Promise<void> {
    const answer = new Promise<void>((resolve) => this.post(command, resolve));
    const pending = [...this.unanswered.values()];
    const solve = predictSolve(
      this.news.view,
      pending.map((each) => each.command),
    );
    if (command.do === "tick") {
      this.isTimeUp = true;
      queueMicrotask(() => this.show([]));
    } else if (solve[0] && !this.hasUnconfirmedSolve) {
      const { seat, at } = solve[0];
      this.progress.solve = solve;
      this.hasAnnouncedSolve = true;
      // A pending move may have pushed an overlapped tile off the host's board, so lay all again.
      if (pending.length > 1) this.repeatSolve();
      queueMicrotask(() => {
        this.show([{ kind: "solved", seat, tile: null, milliseconds: at }]);
        for (const { settle } of pending) settle();
      });
    }
    return answer;
  }

  private repeatSolve(): void {
    for (const move of movesToRepeat(this.news.view, this.progress.solve)) this.post(move);
  }

  /**
   * Sends a move, and keeps it until it is confirmed. The channel is reliable, so nothing is
   * resent.
   */
  private post(command: Command, settle = () => {}): void {
    const id = ++this.lastMoveId;
    this.unanswered.set(id, { command, settle });
    this.listener.send({ type: "move", id, go: this.progress.go, command });
  }

  /** Gives the session the predicted view and these events, keeping the guest's own clock. */
  private show(events: EventView[]): void {
    const { session } = this;
    session.take({ ...this.predictedView(), clock: session.clock.read() }, events, "player");
  }

  /**
   * Returns the host's last view, corrected for what the host does not know yet: a board that
   * cannot be drawn, an overdue roll, a solve, or the end of the guest's time.
   */
  private predictedView(): MatchView {
    const { view } = this.news;
    if (this.isWaitingForCode) return { ...view, running: false, alarm: null };
    if (this.isRollOverdue) return { ...view, seats: [] };
    if (this.hasUnconfirmedSolve) return withSolve(view, this.progress.solve);
    return this.isTimeUp && view.alarm !== null ? withTimeUp(view) : view;
  }

  /**
   * Stores the progress. A running clock is stored `STORE_MS` ahead, because the tab may run that
   * much longer and be killed before it stores again.
   */
  private remember(): void {
    const { clock } = this.session;
    const seen = clock.read() + (clock.running ? STORE_MS : 0);
    this.listener.remember({ ...this.progress, clock: seen });
  }
}

/** Returns the host's number for the current attempt at a puzzle. */
function goOf({ device }: MatchView): number {
  return device?.go ?? 0;
}
