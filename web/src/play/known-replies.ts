import type { Ask, Op, Reply, RequestFor } from "../engine/asking";

/** Beside those that the screen is using, however many they are. */
const REMEMBERED = 60;

/**
 * For requests whose reply depends on nothing else. A screen asks at every redraw, and only one
 * of a kind is on its way at a time, so the engine never falls behind a finger.
 */
export class KnownReplies {
  private readonly known = new Map<string, object>();
  /** Asked for since the last reply came. */
  private readonly inUse = new Set<string>();
  private readonly waiting = new Set<string>();
  private readonly latest = new Map<string, object>();

  constructor(
    private readonly ask: Ask,
    private readonly redraw: () => void,
  ) {}

  /** If it is not known yet, a redraw follows. */
  to<Name extends Op>(request: RequestFor<Name>): Reply<Name> | undefined {
    const key = JSON.stringify(request);
    const reply = this.known.get(key);
    this.inUse.add(key);
    if (reply) this.remember(key, reply);
    else if (!this.waiting.has(request.op)) void this.find(request, key);
    return reply;
  }

  /** The same, but until then the last one that this gave, so that a screen does not flicker. */
  toOrLast<Name extends Op>(request: RequestFor<Name>, subject = ""): Reply<Name> | undefined {
    const [reply, kind] = [this.to(request), request.op + subject];
    if (reply) this.latest.set(kind, reply);
    return this.latest.get(kind);
  }

  private async find(request: RequestFor<Op>, key: string): Promise<void> {
    this.waiting.add(request.op);
    const reply = await this.ask(request);
    this.waiting.delete(request.op);
    if (Object.keys(reply).length) this.remember(key, reply); // otherwise its worker died
    this.forgetUnused();
    this.redraw();
  }

  private remember(key: string, reply: object): void {
    this.known.delete(key);
    this.known.set(key, reply);
  }

  private forgetUnused(): void {
    const unused = [...this.known.keys()].filter((key) => !this.inUse.has(key));
    for (const old of unused.slice(0, -REMEMBERED)) this.known.delete(old);
    this.inUse.clear();
  }
}
