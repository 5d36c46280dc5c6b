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

const CONNECT_TIMEOUT_MS = 15_000;
/** A round that waits only for guests who are gone ends after this long, unless the host pauses. */
const HOLD_MS = 20_000;
const MAX_QUEUED_MOVES = 200;

/** The connection to one guest's device, from the moment that its invitation is made. */
interface GuestLink extends Invitation {
  /** The host's WebRTC offer, or null while the browser is making it. */
  offer: string | null;
  /** The guest's WebRTC answer, or null until the host has scanned it. */
  answer: string | null;
  /** The guest's name and animal, or null until they have said hello. */
  identity: Identity | null;
  /** The identity that was last sent to the engine in a `join` command. */
  reportedIdentity: Identity | null;
  /** The guest's moves that the engine has not answered yet, oldest first. */
  moves: Move[];
  isRelaying: boolean;
}

/**
 * The state of a guest's seat. "unsteady" means that the guest has been silent for a few seconds.
 */
export type Presence = "free" | "connecting" | "here" | "unsteady";

/** The host's connections to all guests. */
export class Party {
  /** Why the last guest could not connect, or why no guest can. */
  trouble: "no-connection" | "unsupported" | null = null;
  private readonly invitations = new Invitations<GuestLink>();
  private readonly links = new Set<GuestLink>();
  /** The seats of guests who lost their connection or reloaded, and may have an unsent solve. */
  private readonly awaitedSeats = new Set<number>();
  private holdTimer: ReturnType<typeof setTimeout> | undefined;
  /** The ids of this party's matches. A guest who names one of them gets their old seat back. */
  private readonly playedMatchIds = new Set<number>();
  private session: LocalSession | null = null;
  private isReportingPresence = false;

  constructor(private readonly refresh: () => void) {}

  get isEmpty(): boolean {
    return !this.links.size;
  }

  /** Returns whether a guest is connected at this seat, and how well. */
  presence(seat: number): Presence {
    const link = this.linkAt(seat);
    if (!link) return "free";
    if (!link.identity) return "connecting";
    return link.peer.state === "unsteady" ? "unsteady" : "here";
  }

  /** Returns the guests' seats that are in any of the given states. */
  guestSeats(...states: Presence[]): number[] {
    const lanes = this.view?.device?.lanes ?? [];
    return [...lanes.keys()].filter(
      (seat) => lanes[seat]?.is_guest && states.includes(this.presence(seat)),
    );
  }

  /** Returns whether the round is being kept open for this seat's guest, who is disconnected. */
  isWaitingFor(seat: number): boolean {
    const { view } = this;
    if (!view?.actions.includes("pause")) return false;
    const hasLeft = view.device?.lanes[seat]?.is_away;
    return !hasLeft && this.awaitedSeats.has(seat);
  }

  /**
   * Passes the guests' queued moves to the engine, and tells it who has joined or left. Call this
   * after every change. `session` is null while a game is being opened.
   */
  follow(session: LocalSession | null): void {
    this.session = session;
    this.updateHoldTimer();
    if (!this.view?.device) return;
    this.playedMatchIds.add(this.view.device.match);
    for (const link of this.links) {
      if (!this.view.device.lanes[link.seat]?.is_guest) this.drop(link);
      else void this.relay(link);
    }
    const command = this.isReportingPresence ? undefined : this.nextPresenceCommand(this.view);
    if (!command) return;
    this.isReportingPresence = true;
    void session?.send(command).then(() => {
      this.isReportingPresence = false;
      if (!session.isClosed) this.refresh();
    });
  }

  /** Makes an invitation if none is on show, and points the invitation at this seat. */
  invite(seat: number): void {
    if (this.trouble !== "unsupported") this.invitations.shown ??= this.newLink();
    if (this.invitations.shown) this.invitations.shown.seat = seat;
  }

  /** Returns the URL for the invitation's QR code, or null until the invitation is ready. */
  get invitationUrl(): string | null {
    const { shown } = this.invitations;
    if (!shown?.offer || this.trouble === "unsupported") return null;
    const { players = [], device } = this.view ?? {};
    // The invitation lists the animals that are taken, so the host must have theirs first.
    const isHostSeated = device?.own === null || players[0]?.animal;
    if (!isHostSeated) return null;
    const present = players.filter((_, seat) => !device?.lanes[seat]?.is_away);
    const takenAnimals = present.flatMap(({ animal }) => animal ?? []);
    return invitationLink(shown.id, takenAnimals, shown.offer);
  }

  /** Replaces the invitation on show. With `expireEarlier`, all earlier ones stop working. */
  renewInvitation(expireEarlier: boolean): void {
    this.invitations.renew(expireEarlier);
    this.refresh();
  }

  /** Connects the guest whose reply code this is. Returns null, or what is wrong with the code. */
  async admit(code: string): Promise<ReplyFault | "seated" | "used" | "expired" | null> {
    const reply = readReply(code);
    if (typeof reply === "string") return reply;
    if ([...this.links].some(({ answer }) => answer === reply.answer)) return "seated";
    const [freeSeat] = this.guestSeats("free");
    if (freeSeat === undefined) return "used";
    const link = this.invitations.take(reply.id);
    if (typeof link === "string") return link;
    if (this.presence(link.seat) !== "free") link.seat = freeSeat;
    this.trouble = null;
    link.answer = reply.answer;
    this.links.add(link);
    setTimeout(() => {
      if (!link.identity) this.drop(link);
    }, CONNECT_TIMEOUT_MS);
    return link.peer.accept(reply.answer).then(
      () => null,
      () => {
        this.drop(link);
        return "damaged";
      },
    );
  }

  /** Sends each seated guest the new view and events that the engine has made for them. */
  sendNews(allNews: GuestNews[]): void {
    const clock = this.session?.clock;
    for (const news of allNews) {
      const link = this.linkAt(news.seat);
      // A guest who joins in the middle of a puzzle starts at the host's current time.
      const now = news.view.running && clock?.running ? clock.read() : news.view.clock;
      if (!link?.reportedIdentity) continue;
      // An animal that was refused must not be asked for again at a rematch.
      link.reportedIdentity.animal =
        news.view.players[news.seat]?.animal ?? link.reportedIdentity.animal;
      send(link, { type: "news", ...news, view: { ...news.view, clock: now } });
    }
  }

  /** Says goodbye to every guest, and closes all connections and invitations. */
  end(): void {
    this.invitations.renew(true);
    for (const { peer } of this.links) peer.sendAndClose({ type: "bye" } satisfies FromHost);
    this.links.clear();
    clearTimeout(this.holdTimer);
  }

  private get view(): MatchView | undefined {
    const view = this.session?.view;
    return view?.kind === "match" ? view : undefined;
  }

  private linkAt(seat: number): GuestLink | undefined {
    return [...this.links].find((link) => link.seat === seat);
  }

  /** Starts a connection for a new invitation. Returns null if the browser has no WebRTC. */
  private newLink(): GuestLink | null {
    const markUnsupported = () => {
      this.trouble = "unsupported";
      queueMicrotask(this.refresh);
      return null;
    };
    try {
      const peer = new Peer(GUEST_LIMITS, {
        onMessage: (message) => this.receive(link, message),
        onChange: () => {
          const mayReturn = !peer.wasOverLimits;
          if (peer.state === "closed") this.drop(link, mayReturn);
          else this.refresh();
        },
      });
      const [id = 0] = crypto.getRandomValues(new Uint16Array(1));
      const link: GuestLink = {
        id,
        peer,
        seat: 0,
        offer: null,
        answer: null,
        identity: null,
        reportedIdentity: null,
        moves: [],
        isRelaying: false,
      };
      peer.offer().then(
        (offer) => {
          link.offer = offer;
          this.refresh();
        },
        () => {
          if (peer.state !== "closed") markUnsupported();
        },
      );
      return link;
    } catch {
      return markUnsupported();
    }
  }

  /** Handles a message from a guest. A malformed message or a flood of moves disconnects them. */
  private receive(link: GuestLink, message: unknown): void {
    if (!isFromGuest(message) || link.moves.length > MAX_QUEUED_MOVES) {
      this.drop(link);
    } else if (message.type === "bye") {
      this.drop(link, message.mayReturn);
    } else if (message.type === "hello") {
      if (link.identity && this.view?.stage) return; // Names are fixed once the match has begun.
      if (link.identity || this.assignSeat(link, message)) {
        link.identity = { name: message.name, animal: message.animal };
      }
      this.refresh();
    } else {
      link.moves.push(message);
      void this.relay(link);
    }
  }

  /**
   * Gives a seat to a guest who has said hello, and returns true. A returning guest gets their old
   * seat, in whatever order the guests scan. If that seat is taken, disconnects the guest and
   * returns false.
   */
  private assignSeat(link: GuestLink, { match, seat: formerSeat, name }: Hello): boolean {
    const { players = [], device } = this.view ?? {};
    const seatWithSameName = this.guestSeats("free", "connecting").find(
      (each) => name && players[each]?.name === name,
    );
    const seat = this.playedMatchIds.has(match) ? formerSeat : (seatWithSameName ?? link.seat);
    if (device && (!device.lanes[seat]?.is_guest || this.presence(seat) === "here")) {
      this.links.delete(link);
      link.peer.sendAndClose({ type: "seat-taken" } satisfies FromHost);
      return false;
    }
    // Another link may hold the seat. If it has said hello, it is this guest's previous page, now
    // silent. Otherwise it is a guest who is still connecting, and the two swap seats.
    const other = this.linkAt(seat);
    if (other?.identity) this.drop(other);
    else if (other) other.seat = link.seat;
    link.seat = seat;
    this.awaitedSeats.delete(seat);
    return true;
  }

  /** Disconnects a guest. With `mayReturn`, the round is kept open for them for a while. */
  private drop(link: GuestLink, mayReturn = false): void {
    this.invitations.forget(link);
    if (!this.links.delete(link)) return;
    const { identity, seat, peer } = link;
    if (!identity) this.trouble = "no-connection";
    else if (mayReturn) this.awaitedSeats.add(seat);
    peer.close();
    queueMicrotask(this.refresh);
  }

  /**
   * Starts or cancels the countdown after which the round stops waiting for disconnected guests. It
   * runs only once everybody else is done, because a host who is solving cannot invite anyone.
   */
  private updateHoldTimer(): void {
    const solving = this.view?.solving ?? [];
    if (solving.length && solving.every((seat) => this.isWaitingFor(seat))) {
      this.holdTimer ??= setTimeout(() => {
        this.awaitedSeats.clear();
        this.refresh();
      }, HOLD_MS);
    } else {
      clearTimeout(this.holdTimer);
      this.holdTimer = undefined;
    }
  }

  /** Sends a guest's queued moves to the engine one at a time, and confirms each to the guest. */
  private async relay(link: GuestLink): Promise<void> {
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

  /**
   * Returns the next `join` or `leave` command that the engine needs in order to know who is here,
   * or undefined if the engine is up to date. Marks a joining guest as reported.
   */
  private nextPresenceCommand({ device, players }: MatchView): Command | undefined {
    const hostSeat = device?.own ?? null;
    const [host] = players;
    const animal = animalOf(players, 0);
    if (hostSeat !== null && host && !host.animal && !isBot(animal)) {
      return { do: "join", seat: hostSeat, name: personWith(host.person)?.name ?? "", animal };
    }
    for (const [seat, { is_guest, is_away }] of device?.lanes.entries() ?? []) {
      const link = this.linkAt(seat);
      if (link?.identity && (is_away || link.reportedIdentity !== link.identity)) {
        link.reportedIdentity = link.identity;
        return { do: "join", seat, ...link.identity };
      }
      const hasGone = is_guest && !link?.identity && !this.isWaitingFor(seat);
      if (hasGone && !is_away) return { do: "leave", seat };
    }
    return undefined;
  }
}

function send({ peer }: GuestLink, message: FromHost): void {
  peer.send(message);
}
