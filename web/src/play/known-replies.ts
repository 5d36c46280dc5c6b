import type { Ask, Op, Reply, RequestFor } from "../engine/asking";

/** All that is wanted of one kind of request. */
interface Wish {
  subject: string;
  /** Each request as text, with its reply once that has come. */
  replies: Map<string, object | undefined>;
  /** The last reply that the first request has had. */
  latest: object | undefined;
}

/**
 * For requests whose reply depends on nothing else. A page says what it wants before it is drawn.
 * Only one of a kind is on its way at a time, so the engine never falls behind a finger.
 */
export class KnownReplies {
  private readonly wishes = new Map<Op, Wish>();
  private readonly underWay = new Map<Op, Promise<void>>();

  constructor(
    private readonly ask: Ask,
    private readonly refresh: () => void,
  ) {}

  /** Takes the place of what was wanted of this kind. A new `subject` also ends what is `latest`. */
  want<Name extends Op>(wanted: RequestFor<Name> | RequestFor<Name>[], subject = ""): void {
    const requests = [wanted].flat() as RequestFor<Op>[];
    const op = requests[0]?.op;
    if (!op) return;
    const before = this.wishes.get(op);
    const texts = requests.map((request) => JSON.stringify(request));
    const replies = new Map(texts.map((text) => [text, before?.replies.get(text)]));
    const [first] = replies.values();
    const latest = first ?? (before?.subject === subject ? before.latest : undefined);
    this.wishes.set(op, { subject, replies, latest });
    const missing = texts.find((text) => !replies.get(text));
    if (missing && !this.underWay.has(op)) this.underWay.set(op, this.find(op, missing));
  }

  to<Name extends Op>(request: RequestFor<Name>): Reply<Name> | undefined {
    return this.wishes.get(request.op)?.replies.get(JSON.stringify(request));
  }

  /** To the first request of this kind that is wanted. */
  fresh<Name extends Op>(op: Name): Reply<Name> | undefined {
    const [first] = this.wishes.get(op)?.replies.values() ?? [];
    return first;
  }

  /** The same, but until that has come the one before, so that a screen does not flicker. */
  latest<Name extends Op>(op: Name): Reply<Name> | undefined {
    return this.wishes.get(op)?.latest;
  }

  /** Settles when all that is wanted has come. */
  async settled(): Promise<void> {
    while (this.underWay.size) await Promise.all(this.underWay.values());
  }

  private async find(op: Op, request: string): Promise<void> {
    const reply = await this.ask(JSON.parse(request));
    const replies = this.wishes.get(op)?.replies;
    const hasWorkerDied = !Object.keys(reply).length;
    if (replies?.has(request) && !hasWorkerDied) replies.set(request, reply);
    this.underWay.delete(op);
    this.refresh();
  }
}
