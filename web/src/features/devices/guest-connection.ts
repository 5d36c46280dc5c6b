/** A guest's connection to the host of a match on several devices, from the invitation on. */

import { ANIMALS } from "../../engine/catalogue";
import type { Animal, GuestNews } from "../../engine/view";
import type { GamesListener } from "../../play/games";
import { GuestGame } from "./guest-game";
import { type LastSeat, lastSeat, rememberSeat } from "./last-seat";
import { type FromGuest, HOST_LIMITS, type Identity, isFromHost } from "./messages";
import { bareCode, type InvitationFault, readInvitation, replyCode } from "./pairing";
import { Peer } from "./peer";

/** A guest cannot tell when the host has scanned the reply, so this allows a little for that. */
const PATIENCE_MS = 20_000;

export type Ending = InvitationFault | "used" | "unsupported" | "host-left" | "lost" | "seat-taken";

export interface GuestListener extends GamesListener {
  /** The match's result is settled. A guest who pairs again hears of it again. */
  finished(person: string, match: number, isWon: boolean): void;
}

export class GuestConnection {
  taken: Animal[] = [];
  reply: string | null = null;
  /** Why that reply has led to nothing so far. */
  delay: "overdue" | "failed" | null = null;
  game: GuestGame | null = null;
  ending: Ending | null = null;
  private known: LastSeat = lastSeat();
  private peer: Peer | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;
  private finishedMatch: number | null = null;
  private readonly code: string;

  constructor(
    invitation: string,
    private readonly listener: GuestListener,
  ) {
    this.code = bareCode(invitation);
    if (this.code === this.known.used) this.ending = "used";
    else this.renewReply();
  }

  get identity(): Identity {
    return { animal: this.known.animal, name: this.known.name };
  }

  get isUnsteady(): boolean {
    return this.peer?.state === "unsteady";
  }

  /** Also of a connection that a reload has ended. */
  get hasUnconfirmedSolve(): boolean {
    return this.known.progress.solve.length > 0;
  }

  choose(change: Partial<Identity>): void {
    this.note(change);
    if (this.game) this.greet();
    this.listener.refresh();
  }

  /** Does nothing once the connection is open. */
  renewReply(): void {
    if (this.ending || this.peer?.hasOpened) return;
    this.answer().catch(() => this.end("unsupported"));
  }

  /** With `mayReturn` it is only the page that goes, and the host keeps the round open a while. */
  leave(mayReturn: boolean): void {
    this.ending ??= "lost";
    this.game?.close();
    this.peer?.part({ type: "bye", mayReturn } satisfies FromGuest);
  }

  private async answer(): Promise<void> {
    const invitation = readInvitation(this.code);
    if (typeof invitation === "string") return this.end(invitation);
    this.taken = invitation.taken;
    const { animal } = this.known;
    this.known.animal = [animal, ...ANIMALS].find((each) => !this.taken.includes(each)) ?? animal;
    const former = this.peer;
    const peer: Peer = new Peer(HOST_LIMITS, {
      heard: (message) => this.hear(message),
      changed: () => peer === this.peer && this.peerChanged(peer),
    });
    [this.peer, this.reply, this.delay] = [peer, null, null];
    former?.close();
    clearTimeout(this.patience);
    const answer = await peer.answer(invitation.offer).catch((error) => {
      if (peer === this.peer) throw error;
    });
    if (!answer || peer !== this.peer) return;
    this.reply = replyCode(invitation.id, answer);
    this.listener.refresh();
    this.patience = setTimeout(() => {
      this.delay ??= "overdue";
      this.listener.refresh();
    }, PATIENCE_MS);
  }

  private peerChanged({ hasOpened, state }: Peer): void {
    if (!hasOpened) this.delay = "failed";
    else if (state === "closed") this.end("lost");
    else if (!this.game) this.greet();
    this.listener.refresh();
  }

  private greet(): void {
    const { match, seat } = this.known;
    this.send({ type: "hello", ...this.identity, match, seat });
  }

  private hear(message: unknown): void {
    try {
      if (!isFromHost(message)) this.end("damaged");
      else if (message.type === "news") this.show(message);
      else if (message.type === "done") this.game?.answered(message.id);
      else if (message.type === "bye") this.end("host-left");
      else {
        this.note({ match: 0 }); // so that a second try gets whichever seat is offered
        this.end("seat-taken");
      }
    } catch {
      this.end("damaged"); // a view of the right shape can still be nonsense
    }
  }

  private show(news: GuestNews): void {
    const { listener, known } = this;
    const { seat, view } = news;
    const [own, { device }] = [view.players[seat], view];
    if (!own || device?.is_host !== false) throw new Error("This is no guest's view.");
    const hasSatHere = known.match === device.match && known.seat === seat;
    const name = this.game || own.vacant ? known.name : own.name;
    const animal = own.animal ?? known.animal;
    this.known = { ...known, animal, name, match: device.match, seat, used: this.code };
    this.game ??= new GuestGame(news, hasSatHere ? known.progress : null, {
      ...listener,
      send: (move) => this.send(move),
      remember: (progress) => this.note({ progress }),
    });
    this.game.hear(news);
    if (device.has_won === null || device.match === this.finishedMatch) return;
    this.finishedMatch = device.match;
    listener.finished(known.person, device.match, device.has_won);
  }

  private note(change: Partial<LastSeat>): void {
    this.known = { ...this.known, ...change };
    rememberSeat(this.known);
  }

  private send(message: FromGuest): void {
    this.peer?.send(message);
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    this.game?.close();
    this.peer?.close();
    queueMicrotask(() => this.listener.refresh());
  }
}
