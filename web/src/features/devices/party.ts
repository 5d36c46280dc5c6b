/**
 * The host's side of a match on several devices. It carries the guests' commands to the engine and
 * their views back, and outlasts a game, so that a rematch needs no pairing.
 */

import type { Command } from "../../engine/requests";
import type { GuestNews, MatchView } from "../../engine/view";
import type { LocalSession } from "../../play/games";
import { personWith } from "../../store/people";
import { animalOf, isBot } from "../../text/names";
import { type Invitation, Invitations } from "./invitations";
import {
  type FromHost,
  GUEST_LIMITS,
  type Hello,
  type Identity,
  isFromGuest,
  type Move,
} from "./messages";
import { invitationLink, type ReplyFault, readReply } from "./pairing";
import { Peer } from "./peer";

const CONNECTING_MS = 15_000;
/** A round that waits only for guests who are gone ends after this long, unless the host pauses. */
const HOLD_MS = 20_000;
const MOST_WAITING_MOVES = 200;

/** One guest's device, from its invitation on. */
interface Link extends Invitation {
  offer: string | null;
  answer: string | null;
  identity: Identity | null;
  /** The one that the engine was last told. */
  told: Identity | null;
  moves: Move[];
  isRelaying: boolean;
}

export type Presence = "free" | "connecting" | "here" | "unsteady";

export class Party {
  /** Why the last guest did not get in, or why nobody can. */
  trouble: "no-connection" | "unsupported" | null = null;
  private readonly invitations = new Invitations<Link>();
  private readonly links = new Set<Link>();
  /** The seats of guests who lost their connection or reloaded, and may have an unsent solve. */
  private readonly awaited = new Set<number>();
  private holdTimer: ReturnType<typeof setTimeout> | undefined;
  /** The tag of each match that this party has played. */
  private readonly matches = new Set<number>();
  private session: LocalSession | null = null;
  private isTelling = false;

  constructor(private readonly refresh: () => void) {}

  get isEmpty(): boolean {
    return !this.links.size;
  }

  presence(seat: number): Presence {
    const link = this.linkAt(seat);
    if (!link) return "free";
    if (!link.identity) return "connecting";
    return link.peer.state === "unsteady" ? "unsteady" : "here";
  }

  /** The guests' seats that are in any of these states. */
  seats(...among: Presence[]): number[] {
    const lanes = this.view?.device?.lanes ?? [];
    return [...lanes.keys()].filter(
      (seat) => lanes[seat]?.is_guest && among.includes(this.presence(seat)),
    );
  }

  /** Whether the round is being kept open for a guest whose connection has ended. */
  awaits(seat: number): boolean {
    const { view } = this;
    const isHeld = view?.actions.includes("pause") && !view.device?.lanes[seat]?.is_away;
    return Boolean(isHeld) && this.awaited.has(seat);
  }

  /** Brings the engine up to date with who is there. Null is a game that is still being opened. */
  follow(session: LocalSession | null): void {
    this.session = session;
    this.timeTheHold();
    if (!this.view?.device) return;
    this.matches.add(this.view.device.match);
    for (const link of this.links) {
      if (!this.view.device.lanes[link.seat]?.is_guest) this.drop(link);
      else void this.relay(link);
    }
    const command = this.isTelling ? undefined : this.presenceToTell(this.view);
    if (!command) return;
    this.isTelling = true;
    void session?.send(command).then(() => {
      this.isTelling = false;
      if (!session.isClosed) this.refresh();
    });
  }

  /** Sees to it that there is an invitation, and that it leads to this seat. */
  invite(seat: number): void {
    if (this.trouble !== "unsupported") this.invitations.shown ??= this.newLink();
    if (this.invitations.shown) this.invitations.shown.seat = seat;
  }

  /** The link for the QR code. Null until it has been made. */
  get invitation(): string | null {
    const { shown } = this.invitations;
    if (!shown || this.trouble === "unsupported") return null;
    const { players = [], device } = this.view ?? {};
    const taken = players.flatMap(({ animal }, at) =>
      device?.lanes[at]?.is_away ? [] : (animal ?? []),
    );
    const { id, offer } = shown;
    const isHostSeated = device?.own === null || players[0]?.animal;
    return offer && isHostSeated ? invitationLink(id, taken, offer) : null;
  }

  renewInvitation(isSpoilt: boolean): void {
    this.invitations.renew(isSpoilt);
    this.refresh();
  }

  /** Takes a guest's reply, or says what is wrong with it. */
  async admit(code: string): Promise<ReplyFault | "seated" | "used" | "expired" | null> {
    const reply = readReply(code);
    if (typeof reply === "string") return reply;
    if ([...this.links].some(({ answer }) => answer === reply.answer)) return "seated";
    const [free] = this.seats("free");
    const link = free === undefined ? "used" : this.invitations.take(reply.id);
    if (typeof link === "string") return link;
    if (this.presence(link.seat) !== "free") link.seat = free ?? link.seat;
    this.trouble = null;
    link.answer = reply.answer;
    this.links.add(link);
    setTimeout(() => link.identity || this.drop(link), CONNECTING_MS);
    return link.peer.accept(reply.answer).then(
      () => null,
      () => {
        this.drop(link);
        return "damaged";
      },
    );
  }

  tell(allNews: GuestNews[]): void {
    const clock = this.session?.clock;
    for (const news of allNews) {
      const link = this.linkAt(news.seat);
      // A stranger who comes in the middle of a puzzle starts where the sand is now.
      const now = news.view.running && clock?.running ? clock.read() : news.view.clock;
      if (!link?.told) continue;
      // An animal that was refused must not be asked for again at a rematch.
      link.told.animal = news.view.players[news.seat]?.animal ?? link.told.animal;
      send(link, { type: "news", ...news, view: { ...news.view, clock: now } });
    }
  }

  end(): void {
    this.invitations.renew(true);
    for (const { peer } of this.links) peer.part({ type: "bye" } satisfies FromHost);
    this.links.clear();
    clearTimeout(this.holdTimer);
  }

  private get view(): MatchView | undefined {
    const view = this.session?.view;
    return view?.kind === "match" ? view : undefined;
  }

  private linkAt(seat: number): Link | undefined {
    return [...this.links].find((link) => link.seat === seat);
  }

  private newLink(): Link | null {
    const failed = () => {
      this.trouble = "unsupported";
      queueMicrotask(this.refresh);
      return null;
    };
    try {
      const peer = new Peer(GUEST_LIMITS, {
        heard: (message) => this.hear(link, message),
        changed: () =>
          peer.state === "closed" ? this.drop(link, !peer.wasOverLimits) : this.refresh(),
      });
      const [id = 0] = crypto.getRandomValues(new Uint16Array(1));
      const nobody = { offer: null, answer: null, identity: null, told: null };
      const link: Link = { id, peer, seat: 0, ...nobody, moves: [], isRelaying: false };
      peer.offer().then(
        (offer) => {
          link.offer = offer;
          this.refresh();
        },
        () => peer.state === "closed" || failed(),
      );
      return link;
    } catch {
      return failed();
    }
  }

  private hear(link: Link, message: unknown): void {
    if (!isFromGuest(message) || link.moves.length > MOST_WAITING_MOVES) {
      this.drop(link);
    } else if (message.type === "bye") {
      this.drop(link, message.mayReturn);
    } else if (message.type === "hello") {
      if (link.identity && this.view?.stage) return; // once it has begun, all keep their names
      if (link.identity || this.seat(link, message)) {
        link.identity = { name: message.name, animal: message.animal };
      }
      this.refresh();
    } else {
      link.moves.push(message);
      void this.relay(link);
    }
  }

  /** Guests come back to their own seat, in whatever order they scan, or else to none. */
  private seat(link: Link, { match, seat: former, name }: Hello): boolean {
    const { players = [], device } = this.view ?? {};
    const namesake = this.seats("free", "connecting").find(
      (each) => name && players[each]?.name === name,
    );
    const seat = this.matches.has(match) ? former : (namesake ?? link.seat);
    if (device && (!device.lanes[seat]?.is_guest || this.presence(seat) === "here")) {
      this.links.delete(link);
      link.peer.part({ type: "seat-taken" } satisfies FromHost);
      return false;
    }
    // One who has yet to say who they are changes places. A silent one is this guest's last page.
    const other = this.linkAt(seat);
    if (other?.identity) this.drop(other);
    else if (other) other.seat = link.seat;
    link.seat = seat;
    this.awaited.delete(seat);
    return true;
  }

  private drop(link: Link, mayReturn = false): void {
    this.invitations.forget(link);
    if (!this.links.delete(link)) return;
    const { identity, seat, peer } = link;
    if (!identity) this.trouble = "no-connection";
    else if (mayReturn) this.awaited.add(seat);
    peer.close();
    queueMicrotask(this.refresh);
  }

  /** Counts the hold down only once the others are done, since nobody invites while solving. */
  private timeTheHold(): void {
    const solving = this.view?.solving ?? [];
    if (solving.length && solving.every((seat) => this.awaits(seat))) {
      this.holdTimer ??= setTimeout(() => {
        this.awaited.clear();
        this.refresh();
      }, HOLD_MS);
    } else {
      clearTimeout(this.holdTimer);
      this.holdTimer = undefined;
    }
  }

  /** One at a time, in order. */
  private async relay(link: Link): Promise<void> {
    const { session } = this;
    const [move] = link.moves;
    if (!move || !session || session.isClosed || link.isRelaying) return;
    link.isRelaying = true;
    const isAnswered = await session.transport.relay(link.seat, move.go, move.command, session);
    link.isRelaying = false;
    if (!isAnswered) return;
    link.moves.shift();
    send(link, { type: "done", id: move.id });
    void this.relay(link);
  }

  private presenceToTell({ device, players }: MatchView): Command | undefined {
    const own = device?.own ?? null;
    const [host] = players;
    const animal = animalOf(players, 0);
    if (own !== null && host && !host.animal && !isBot(animal)) {
      return { do: "join", seat: own, name: personWith(host.person)?.name ?? "", animal };
    }
    for (const [seat, { is_guest, is_away }] of device?.lanes.entries() ?? []) {
      const link = this.linkAt(seat);
      if (link?.identity && (is_away || link.told !== link.identity)) {
        link.told = link.identity;
        return { do: "join", seat, ...link.identity };
      }
      const hasGone = is_guest && !link?.identity && !this.awaits(seat);
      if (hasGone && !is_away) return { do: "leave", seat };
    }
    return undefined;
  }
}

function send({ peer }: Link, message: FromHost): void {
  peer.send(message);
}
