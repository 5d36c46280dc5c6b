/** A guest's connection to the host of a match on several devices, from the invitation on. */

import { ANIMALS } from "../../engine/catalogue";
import type { Animal, GuestNews } from "../../engine/view";
import { GuestGame, type GuestScreen } from "./guest-game";
import { type LastSeat, lastSeat, rememberSeat } from "./last-seat";
import { type FromGuest, HOST_LIMITS, type Identity, isFromHost } from "./messages";
import { bareCode, type InvitationFault, readInvitation, replyCode } from "./pairing";
import { Peer } from "./peer";

/**
 * How long a reply may go without a connection before the guest is given advice. This includes the
 * time that the host needs to scan it.
 */
const REPLY_OVERDUE_MS = 20_000;

/** Why a connection ended, or never began. */
export type Ending = InvitationFault | "used" | "unsupported" | "host-left" | "lost" | "seat-taken";

export interface GuestListener extends GuestScreen {
  /** Is called when the match's result is settled, and again if the guest pairs anew after that. */
  finished(person: string, match: number, isWon: boolean): void;
}

export class GuestConnection {
  /** The animals that other players had when the invitation was made. */
  taken: Animal[] = [];
  /** The code for the host to scan, or null while it is being made. */
  reply: string | null = null;
  /** Why the reply has not led to a connection yet. */
  delay: "overdue" | "failed" | null = null;
  game: GuestGame | null = null;
  ending: Ending | null = null;
  private stored: LastSeat = lastSeat();
  private peer: Peer | undefined;
  private overdueTimer: ReturnType<typeof setTimeout> | undefined;
  private finishedMatch: number | null = null;
  private readonly code: string;

  constructor(
    invitation: string,
    private readonly listener: GuestListener,
  ) {
    this.code = bareCode(invitation);
    if (this.code === this.stored.used) this.ending = "used";
    else this.renewReply();
  }

  get identity(): Identity {
    return { animal: this.stored.animal, name: this.stored.name };
  }

  get isUnsteady(): boolean {
    return this.peer?.state === "unsteady";
  }

  /** Returns whether the host has yet to confirm a solve, even one from before a reload. */
  get hasUnconfirmedSolve(): boolean {
    return this.stored.progress.solve.length > 0;
  }

  /** Changes the guest's name or animal, and tells the host if connected. */
  choose(change: Partial<Identity>): void {
    this.updateStored(change);
    if (this.game) this.sendHello();
    this.listener.refresh();
  }

  /** Makes a new reply code, unless the connection has already opened or ended. */
  renewReply(): void {
    if (this.ending || this.peer?.hasOpened) return;
    this.makeReply().catch(() => this.end("unsupported"));
  }

  /**
   * Says goodbye to the host. Pass `mayReturn` if the page is only closing or reloading, so that
   * the host keeps the round open for a while.
   */
  leave(mayReturn: boolean): void {
    this.ending ??= "lost";
    this.game?.close();
    this.peer?.sendAndClose({ type: "bye", mayReturn } satisfies FromGuest);
  }

  /**
   * Reads the invitation, picks a free animal, and makes the reply code on a new peer. The result
   * is dropped if a later call has replaced that peer meanwhile.
   */
  private async makeReply(): Promise<void> {
    const invitation = readInvitation(this.code);
    if (typeof invitation === "string") return this.end(invitation);
    this.taken = invitation.taken;
    const { animal } = this.stored;
    this.stored.animal = [animal, ...ANIMALS].find((each) => !this.taken.includes(each)) ?? animal;
    const former = this.peer;
    const peer: Peer = new Peer(HOST_LIMITS, {
      onMessage: (message) => this.receive(message),
      onChange: () => {
        if (peer === this.peer) this.peerChanged(peer);
      },
    });
    this.peer = peer;
    this.reply = null;
    this.delay = null;
    former?.close();
    clearTimeout(this.overdueTimer);
    const answer = await peer.answer(invitation.offer).catch((error) => {
      if (peer === this.peer) throw error;
    });
    if (!answer || peer !== this.peer) return;
    this.reply = replyCode(invitation.id, answer);
    this.listener.refresh();
    this.overdueTimer = setTimeout(() => {
      this.delay ??= "overdue";
      this.listener.refresh();
    }, REPLY_OVERDUE_MS);
  }

  /** Reacts to the channel's state: notes a failure or a loss, or says hello once it is open. */
  private peerChanged({ hasOpened, state }: Peer): void {
    if (!hasOpened) this.delay = "failed";
    else if (state === "closed") this.end("lost");
    else if (!this.game) this.sendHello();
    this.listener.refresh();
  }

  private sendHello(): void {
    const { match, seat } = this.stored;
    this.send({ type: "hello", ...this.identity, match, seat });
  }

  /** Handles a message from the host. A malformed message ends the connection. */
  private receive(message: unknown): void {
    try {
      if (!isFromHost(message)) this.end("damaged");
      else if (message.type === "news") this.show(message);
      else if (message.type === "done") this.game?.markAnswered(message.id);
      else if (message.type === "bye") this.end("host-left");
      else {
        this.updateStored({ match: 0 }); // so that a second try gets whichever seat is offered
        this.end("seat-taken");
      }
    } catch {
      this.end("damaged"); // a view of the right shape can still be nonsense
    }
  }

  /**
   * Passes the host's news to the game, which the first news creates. Remembers the seat, and
   * reports the match's result once. Throws if the view is not a guest's.
   */
  private show(news: GuestNews): void {
    const { listener, stored } = this;
    const { seat, view } = news;
    const { device } = view;
    const player = view.players[seat];
    if (!player || device?.is_host !== false) throw new Error("This is no guest's view.");
    const hasSatHere = stored.match === device.match && stored.seat === seat;
    const name = this.game || player.vacant ? stored.name : player.name;
    const animal = player.animal ?? stored.animal;
    this.stored = { ...stored, animal, name, match: device.match, seat, used: this.code };
    this.game ??= new GuestGame(news, hasSatHere ? stored.progress : null, {
      ...listener,
      send: (move) => this.send(move),
      remember: (progress) => this.updateStored({ progress }),
    });
    this.game.receiveNews(news);
    if (device.has_won === null || device.match === this.finishedMatch) return;
    this.finishedMatch = device.match;
    listener.finished(stored.person, device.match, device.has_won);
  }

  private updateStored(change: Partial<LastSeat>): void {
    this.stored = { ...this.stored, ...change };
    rememberSeat(this.stored);
  }

  private send(message: FromGuest): void {
    this.peer?.send(message);
  }

  /** Closes the game and the channel. Only the first reason for ending is kept. */
  private end(ending: Ending): void {
    this.ending ??= ending;
    this.game?.close();
    this.peer?.close();
    queueMicrotask(() => this.listener.refresh());
  }
}
