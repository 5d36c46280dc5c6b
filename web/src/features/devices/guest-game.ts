/**
 * A match as a guest plays it, whatever the network does. Its clock is its own, and runs for just
 * as long as its tiles can be seen. So no pause or roll that it heard of late changes a solve's time.
 */

import type { Command } from "../../engine/requests";
import type { EventView, GuestNews, MatchView } from "../../engine/view";
import type { GamesListener } from "../../play/games";
import { ROLL_MS } from "../../play/pacing";
import { Session, STORE_MS } from "../../play/session";
import type { Transport } from "../../play/transport";
import { solveIn, withSolve, withTimeUp } from "./foresight";
import type { Progress } from "./last-seat";
import type { Move } from "./messages";

/** A roll whose end is held up shows the puzzle for no longer than this. */
export const LONGEST_ROLL_MS = ROLL_MS + 400;
/** Word of a lost solve stays until this much of the next puzzle's time has passed. */
const EXPLAINING_MS = 8000;

export interface GuestListener extends GamesListener {
  send(move: Move): void;
  remember(progress: Progress): void;
}

export class GuestGame implements Transport {
  readonly session: Session;
  private progress: Progress;
  private news: GuestNews;
  private readonly unanswered = new Map<number, { command: Command; settle(): void }>();
  private moves = 0;
  private isOut = false;
  private hasCalled = false;
  private rollTimer: ReturnType<typeof setTimeout> | undefined;
  private isRollOverdue: boolean;
  /** The go of a solve that came too late for the host to count. */
  private missedIn: number | null = null;

  /** Somebody who has not sat here before starts where the host's sand is. */
  constructor(
    news: GuestNews,
    before: Progress | null,
    private readonly listener: GuestListener,
  ) {
    const go = goOf(news.view);
    const fresh = { go, hasLooked: false, clock: before ? 0 : news.view.clock, solve: [] };
    this.news = news;
    this.progress = before?.go === go ? before : fresh;
    this.isRollOverdue = this.progress.hasLooked;
    const view = { ...news.view, clock: this.progress.clock };
    this.session = new Session(this, { ...listener, store: () => this.remember() }, view);
    for (const command of this.progress.solve) this.post(command);
  }

  get hasUnconfirmedSolve(): boolean {
    return this.progress.solve.length > 0;
  }

  get hasMissed(): boolean {
    const { missedIn, progress, session } = this;
    if (missedIn !== progress.go && session.clock.read() > EXPLAINING_MS) this.missedIn = null;
    return this.missedIn !== null;
  }

  hear(news: GuestNews): void {
    const go = goOf(news.view);
    this.news = news;
    if (go !== this.progress.go) this.begin(go);
    this.followSolve();
    if (news.view.phase !== "rolling") {
      clearTimeout(this.rollTimer);
      [this.rollTimer, this.isRollOverdue] = [undefined, false];
    } else {
      this.progress.hasLooked = true;
      this.rollTimer ??= setTimeout(() => {
        this.isRollOverdue = true;
        this.show([]);
      }, LONGEST_ROLL_MS);
    }
    const isOwnCall = ({ kind, seat }: EventView) => kind === "solved" && seat === news.seat;
    this.show(news.events.filter((event) => !(this.hasCalled && isOwnCall(event))));
  }

  answered(id: number): void {
    this.unanswered.get(id)?.settle();
    this.unanswered.delete(id);
  }

  close(): void {
    if (this.session.isClosed) return;
    clearTimeout(this.rollTimer);
    this.session.close();
    this.remember();
  }

  private begin(go: number): void {
    this.progress = { go, hasLooked: false, clock: 0, solve: [] };
    this.session.clock.stop(0);
    this.isOut = this.hasCalled = false;
    for (const id of this.unanswered.keys()) this.answered(id);
  }

  private followSolve(): void {
    const { view, seat } = this.news;
    const [move] = this.progress.solve;
    if (!move) return;
    const isSettled = view.players[seat]?.time !== null || move.at > (view.beat ?? Infinity);
    if (!isSettled && view.phase === "solving") return;
    if (!isSettled) this.missedIn = this.progress.go;
    this.progress.solve = [];
  }

  send(command: Command): Promise<void> {
    const answer = new Promise<void>((resolve) => this.post(command, resolve));
    const underWay = [...this.unanswered.values()];
    const solve = solveIn(
      this.news.view,
      underWay.map((each) => each.command),
    );
    if (command.do === "tick") {
      this.isOut = true;
      queueMicrotask(() => this.show([]));
    } else if (solve[0] && !this.hasUnconfirmedSolve) {
      const { seat, at } = solve[0];
      this.progress.solve = solve;
      this.hasCalled = true;
      // One of the moves that are under way may have pushed a tile off a heap.
      if (underWay.length > 1) for (const lay of solve) this.post(lay);
      queueMicrotask(() => {
        this.show([{ kind: "solved", seat, tile: null, milliseconds: at }]);
        for (const { settle } of underWay) settle();
      });
    }
    return answer;
  }

  /** The channel is reliable and in order, so a move is sent once however long it takes. */
  private post(command: Command, settle = () => {}): void {
    const id = ++this.moves;
    this.unanswered.set(id, { command, settle });
    this.listener.send({ type: "move", id, go: this.progress.go, command });
  }

  private show(events: EventView[]): void {
    const { session } = this;
    session.take({ ...this.foreseen(), clock: session.clock.read() }, events, "player");
  }

  private foreseen(): MatchView {
    const { view } = this.news;
    if (this.isRollOverdue) return { ...view, seats: [] };
    if (this.hasUnconfirmedSolve) return withSolve(view, this.progress.solve);
    return this.isOut && view.alarm !== null ? withTimeUp(view) : view;
  }

  /** A tab that is killed has run for up to that much more. */
  private remember(): void {
    const { clock } = this.session;
    const seen = clock.read() + (clock.running ? STORE_MS : 0);
    this.listener.remember({ ...this.progress, clock: seen });
  }
}

function goOf({ device }: MatchView): number {
  return device?.go ?? 0;
}
