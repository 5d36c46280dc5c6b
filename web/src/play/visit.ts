/** A guest's side of a match on several devices: a session whose engine is on another one. */

import { ANIMALS } from "../engine/catalogue";
import type { Request } from "../engine/requests";
import type { Animal, EventView, GuestNews, Reply } from "../engine/view";
import { lastVisit, noteVisit } from "../platform/last-visit";
import { bareCode, type InvitationFault, readInvitation, replyCode } from "../platform/pairing";
import { Peer } from "../platform/peer";
import { type FromGuest, HOST_LIMITS, type Identity, isFromHost } from "./messages";
import { Session } from "./session";

/** A guest cannot tell when the host has scanned the reply, so this allows a little for that. */
const PATIENCE_MS = 20_000;

export type Ending = InvitationFault | "used" | "unsupported" | "host-left" | "lost";

export interface VisitListener {
  redraw(): void;
  happened(session: Session, events: EventView[]): void;
}

export class Visit {
  identity: Identity;
  taken: Animal[] = [];
  reply: string | null = null;
  isOverdue = false;
  session: Session | null = null;
  ending: Ending | null = null;
  private peer: Peer | undefined;
  private readonly code: string;
  private readonly unanswered = new Map<number, (reply: Reply) => void>();
  private moves = 0;

  constructor(
    invitation: string,
    private readonly listener: VisitListener,
  ) {
    const { animal, name, used } = lastVisit();
    this.identity = { animal, name };
    this.code = bareCode(invitation);
    if (this.code === used) this.ending = "used";
    else this.answer().catch(() => this.end("unsupported"));
  }

  get isUnsteady(): boolean {
    return this.peer?.state === "unsteady";
  }

  choose(change: Partial<Identity>): void {
    this.identity = { ...this.identity, ...change };
    noteVisit(this.identity);
    if (this.session) this.greet();
    this.listener.redraw();
  }

  leave(): void {
    this.ending ??= "lost";
    this.session?.close();
    this.peer?.part({ type: "bye" } satisfies FromGuest);
  }

  private async answer(): Promise<void> {
    const invitation = readInvitation(this.code);
    if (typeof invitation === "string") return this.end(invitation);
    this.taken = invitation.taken;
    const wishes = [this.identity.animal, ...ANIMALS];
    this.identity.animal =
      wishes.find((each) => !this.taken.includes(each)) ?? this.identity.animal;
    this.peer = new Peer(HOST_LIMITS, {
      heard: (message) => this.hear(message),
      changed: () => this.peerChanged(),
    });
    this.reply = replyCode(invitation.id, await this.peer.answer(invitation.offer));
    this.listener.redraw();
    setTimeout(() => {
      this.isOverdue = true;
      this.listener.redraw();
    }, PATIENCE_MS);
  }

  private peerChanged(): void {
    if (this.peer?.state === "closed") this.end("lost");
    else if (!this.session) this.greet();
    this.listener.redraw();
  }

  private greet(): void {
    const { match, seat } = lastVisit();
    this.send({ type: "hello", ...this.identity, match, seat });
  }

  private hear(message: unknown): void {
    try {
      if (!isFromHost(message)) this.end("damaged");
      else if (message.type === "news") this.show(message);
      else if (message.type === "bye") this.end("host-left");
      else {
        this.unanswered.get(message.id)?.({});
        this.unanswered.delete(message.id);
      }
    } catch {
      this.end("damaged"); // a view of the right shape can still be nonsense
    }
  }

  private show({ seat, view, events }: GuestNews): void {
    const { listener } = this;
    const own = view.players[seat];
    if (!own || view.device?.is_host !== false) throw new Error("This is no guest's view.");
    this.identity = {
      animal: own.animal ?? this.identity.animal,
      name: this.session || own.vacant ? this.identity.name : own.name,
    };
    noteVisit({ ...this.identity, match: view.device.match, seat, used: this.code });
    this.session ??= new Session(
      {
        ask: (request) => this.ask(request),
        store: () => {},
        redraw: () => listener.redraw(),
        happened: (news) => this.session && listener.happened(this.session, news),
        refused: () => {},
      },
      view,
      "",
    );
    this.session.take(view);
    listener.happened(this.session, events);
  }

  /** The channel is reliable and in order, so a move is sent once however long it takes. */
  private async ask(request: Request): Promise<Reply> {
    const view = this.session?.view;
    if (request.op !== "command" || view?.mode !== "devices") return {};
    const id = ++this.moves;
    this.send({ type: "move", id, stint: view.device?.stint ?? 0, command: request.command });
    return new Promise((resolve) => this.unanswered.set(id, resolve));
  }

  private send(message: FromGuest): void {
    this.peer?.send(message);
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    this.session?.close();
    this.peer?.close();
    queueMicrotask(() => this.listener.redraw());
  }
}
