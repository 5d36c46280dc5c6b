/**
 * The host's side of a match on several devices. It carries the guests' commands to the engine and
 * their views back, and outlasts a game, so that a rematch needs no pairing.
 */

import type { Command } from "../engine/requests";
import type { GuestNews, MatchView } from "../engine/view";
import { invitationLink, type ReplyFault, readReply } from "../platform/pairing";
import { Peer } from "../platform/peer";
import { personWith } from "../platform/people";
import { animalOf } from "../text/names";
import {
  type FromHost,
  GUEST_LIMITS,
  type Hello,
  type Identity,
  isFromGuest,
  type Move,
} from "./messages";
import type { Session } from "./session";

const CONNECTING_MS = 15_000;
const MOST_WAITING_MOVES = 200;

/** One guest's device, from its invitation on. */
interface Link {
  readonly id: number;
  readonly peer: Peer;
  seat: number;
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
  private invitation: Link | null = null;
  private readonly links = new Set<Link>();
  private session: Session | null = null;
  private isTelling = false;

  constructor(private readonly redraw: () => void) {}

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

  /** Brings the engine up to date with who is there. Null is a game that is still being opened. */
  follow(session: Session | null): void {
    this.session = session;
    if (!this.view) return;
    for (const link of this.links) {
      if (!this.view.device?.lanes[link.seat]?.is_guest) this.drop(link);
      else void this.relay(link);
    }
    const command = this.isTelling ? undefined : this.presenceToTell(this.view);
    if (!command) return;
    this.isTelling = true;
    void session?.send(command).then(() => {
      this.isTelling = false;
      if (!session.isClosed) this.redraw();
    });
  }

  /** The link for this seat's QR code. Null until it has been made, and then a redraw follows. */
  invite(seat: number): string | null {
    if (this.trouble === "unsupported") return null;
    this.invitation ??= this.newLink();
    if (!this.invitation) return null;
    this.invitation.seat = seat;
    const { players = [], device } = this.view ?? {};
    const taken = players.flatMap(({ animal }, at) =>
      device?.lanes[at]?.is_away ? [] : (animal ?? []),
    );
    const { id, offer } = this.invitation;
    const isHostSeated = device?.own === null || players[0]?.animal;
    return offer && isHostSeated ? invitationLink(id, taken, offer) : null;
  }

  /** Takes a guest's reply, or says what is wrong with it. */
  async admit(code: string): Promise<ReplyFault | "seated" | "used" | null> {
    const reply = readReply(code);
    if (typeof reply === "string") return reply;
    if ([...this.links].some(({ answer }) => answer === reply.answer)) return "seated";
    const link = this.invitation;
    if (link?.id !== reply.id) return "used";
    this.invitation = null;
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
      // Somebody who comes back in the middle of a puzzle starts where the sand is now.
      const now = news.view.running && clock?.running ? clock.read() : news.view.clock;
      if (!link?.told) continue;
      // An animal that was refused must not be asked for again at a rematch.
      link.told.animal = news.view.players[news.seat]?.animal ?? link.told.animal;
      send(link, { type: "news", ...news, view: { ...news.view, clock: now } });
    }
  }

  end(): void {
    this.invitation?.peer.close();
    for (const { peer } of this.links) peer.part({ type: "bye" } satisfies FromHost);
    this.links.clear();
  }

  private get view(): MatchView | undefined {
    const view = this.session?.view;
    return view?.mode === "devices" ? view : undefined;
  }

  private linkAt(seat: number): Link | undefined {
    return [...this.links].find((link) => link.seat === seat);
  }

  private newLink(): Link | null {
    const failed = () => {
      this.trouble = "unsupported";
      queueMicrotask(this.redraw);
      return null;
    };
    try {
      const peer = new Peer(GUEST_LIMITS, {
        heard: (message) => this.hear(link, message),
        changed: () => (peer.state === "closed" ? this.drop(link) : this.redraw()),
      });
      const [id = 0] = crypto.getRandomValues(new Uint16Array(1));
      const nobody = { offer: null, answer: null, identity: null, told: null };
      const link: Link = { id, peer, seat: 0, ...nobody, moves: [], isRelaying: false };
      peer.offer().then((offer) => {
        link.offer = offer;
        this.redraw();
      }, failed);
      return link;
    } catch {
      return failed();
    }
  }

  private hear(link: Link, message: unknown): void {
    if (!isFromGuest(message) || message.type === "bye" || link.moves.length > MOST_WAITING_MOVES) {
      this.drop(link);
    } else if (message.type === "hello") {
      if (link.identity && this.view?.stage) return; // once it has begun, all keep their names
      if (!link.identity) link.seat = this.formerSeat(message) ?? link.seat;
      link.identity = { name: message.name, animal: message.animal };
      this.redraw();
    } else {
      link.moves.push(message);
      void this.relay(link);
    }
  }

  /** Guests come back to their own gems, in whatever order they scan. */
  private formerSeat({ match, seat }: Hello): number | undefined {
    const device = this.view?.device;
    const isFree = device?.lanes[seat]?.is_guest && !this.linkAt(seat);
    return isFree && match === device.match ? seat : undefined;
  }

  private drop(link: Link): void {
    if (this.invitation === link) this.invitation = null;
    if (!this.links.delete(link)) return;
    if (!link.identity) this.trouble = "no-connection";
    link.peer.close();
    queueMicrotask(this.redraw);
  }

  /** One at a time, in order. What was under way when the game was paused waits for it to go on. */
  private async relay(link: Link): Promise<void> {
    const { session } = this;
    const [move] = link.moves;
    if (!move || !session || session.view.paused || link.isRelaying) return;
    link.isRelaying = true;
    const isAnswered = await session.relay(link.seat, move.stint, move.command);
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
    if (own !== null && host && !host.animal && animal !== "bot") {
      return { do: "join", seat: own, name: personWith(host.person)?.name ?? "", animal };
    }
    for (const [seat, { is_guest, is_away }] of device?.lanes.entries() ?? []) {
      const link = this.linkAt(seat);
      if (link?.identity && (is_away || link.told !== link.identity)) {
        link.told = link.identity;
        return { do: "join", seat, ...link.identity };
      }
      if (is_guest && !is_away && !link?.identity) return { do: "leave", seat };
    }
    return undefined;
  }
}

function send({ peer }: Link, message: FromHost): void {
  peer.send(message);
}
