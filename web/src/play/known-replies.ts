import type { Ask, Op, Reply, RequestFor } from "../engine/asking";

/** The requests of one kind that a screen wants answered. */
interface Wanted {
  subject: string;
  /** Each request as text, with its reply once that has come. */
  replies: Map<string, object | undefined>;
  /** The newest reply to a first request, kept while the subject stays the same. */
  latest: object | undefined;
}

/**
 * Caches replies that depend only on their request. A screen says what it wants before it is drawn.
 * Only one request of each kind is sent at a time, so fast input cannot pile requests up.
 */
export class KnownReplies {
  private readonly wantedByOp = new Map<Op, Wanted>();
  private readonly underWay = new Map<Op, Promise<void>>();

  constructor(
    private readonly ask: Ask,
    private readonly refresh: () => void,
  ) {}

  /**
   * Replaces the wanted requests of one kind, and asks for a reply that is missing. `subject` names
   * what the requests are about: when it changes, `latest` forgets the old reply.
   */
  want<Name extends Op>(wanted: RequestFor<Name> | RequestFor<Name>[], subject = ""): void {
    const requests = [wanted].flat() as RequestFor<Op>[];
    const op = requests[0]?.op;
    if (!op) return;
    const before = this.wantedByOp.get(op);
    const texts = requests.map((request) => JSON.stringify(request));
    const replies = new Map(texts.map((text) => [text, before?.replies.get(text)]));
    const [first] = replies.values();
    const latest = first ?? (before?.subject === subject ? before.latest : undefined);
    this.wantedByOp.set(op, { subject, replies, latest });
    const missing = texts.find((text) => !replies.get(text));
    if (missing && !this.underWay.has(op)) this.underWay.set(op, this.fetchReply(op, missing));
  }

  /** Returns the reply to a wanted request, or undefined until it has come. */
  to<Name extends Op>(request: RequestFor<Name>): Reply<Name> | undefined {
    return this.wantedByOp.get(request.op)?.replies.get(JSON.stringify(request));
  }

  /** Returns the reply to the first wanted request of this kind, or undefined until it has come. */
  fresh<Name extends Op>(op: Name): Reply<Name> | undefined {
    const [first] = this.wantedByOp.get(op)?.replies.values() ?? [];
    return first;
  }

  /** Returns the same as `fresh`, but the previous reply while waiting, so nothing flickers. */
  latest<Name extends Op>(op: Name): Reply<Name> | undefined {
    return this.wantedByOp.get(op)?.latest;
  }

  /** Resolves once no request is waiting for its reply. */
  async settled(): Promise<void> {
    while (this.underWay.size) await Promise.all(this.underWay.values());
  }

  /** Sends one request, keeps the reply if it is still wanted, and redraws the page. */
  private async fetchReply(op: Op, request: string): Promise<void> {
    const reply = await this.ask(JSON.parse(request));
    const replies = this.wantedByOp.get(op)?.replies;
    const hasWorkerDied = !Object.keys(reply).length;
    if (replies?.has(request) && !hasWorkerDied) replies.set(request, reply);
    this.underWay.delete(op);
    this.refresh();
  }
}
