/** A host and its guests, each with storage of its own, round the real engine in Pyodide. */

import { vi } from "vitest";
import type { Ask, Reply } from "../../src/engine/asking";
import type { Request } from "../../src/engine/requests";
import type { MatchView } from "../../src/engine/view";
import type { GuestConnection } from "../../src/features/devices/guest-connection";
import { Party } from "../../src/features/devices/party";
import type { LocalSession } from "../../src/play/games";
import { Session } from "../../src/play/session";
import { LocalTransport } from "../../src/play/transport";
import { newEngine } from "../real-engine";
import { solution } from "../solution";
import { Connection, Line, over } from "./network";

const handle = newEngine();

/** Lets false time pass. */
export const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

/** The device that runs the engine. */
export class Host {
  party = this.newParty();
  session!: LocalSession;

  async start(parameters: Record<string, string>, nonce = "chance") {
    const family = { names: { first: "Cat" }, current: "first", records: {}, today: "2031-04-05" };
    const usual = { mode: "devices", players: "Ada,,", rounds: "3", level: "kids" };
    await this.open({ op: "start", parameters: { ...usual, ...parameters }, nonce, ...family });
    return this;
  }

  get view() {
    return this.session.view as MatchView;
  }

  async reload() {
    this.session.act("pause");
    this.party.end();
    this.party = this.newParty();
    const {
      transport: { save },
      clock,
    } = this.session;
    await this.open({ op: "restore", save, clock: clock.read(), unanswered: [], link: {} });
  }

  async invitation(seat = this.party.guestSeats("free")[0] ?? 0) {
    this.party.invite(seat);
    await pass(0);
    return this.party.invitationUrl ?? "";
  }

  async act(action: Parameters<Session["act"]>[0], wait = 100) {
    this.session.act(action);
    await pass(wait);
  }

  private newParty(): Party {
    const party: Party = new Party(() => party === this.party && party.follow(this.session));
    return party;
  }

  private async ask(request: Request) {
    const reply: Reply<"start"> = JSON.parse(handle(JSON.stringify(request)));
    await null;
    this.party.sendNews(reply.guests ?? []);
    return reply;
  }

  private async open(request: Request) {
    this.session?.close();
    const { view, save, log = [], problem } = await this.ask(request);
    if (!view) throw new Error(JSON.stringify(problem));
    const refresh = () => this.party.follow(this.session);
    const listener = { store() {}, refused() {}, ticked() {}, refresh, happened: refresh };
    const transport = new LocalTransport(this.ask.bind(this) as Ask, [save, ...log].join("\n"));
    this.session = new Session(transport, listener, view);
    refresh();
    await pass(0);
  }
}

/** A device that joins the host over a `Line`. */
export class Guest {
  readonly line = new Line();
  connection!: GuestConnection;
  /** Maps each attempt at a puzzle to the milliseconds that its board has shown each status. */
  readonly seen = new Map<number, Record<string, number>>();
  private showing: { go: number; status: string; since: number } | undefined;
  private link = "";
  /** Resolves when the code that draws the board has arrived. It is null if that code is here. */
  private download: Promise<void> | null = null;
  /** For each match that went into this guest's records, whether it was won. */
  readonly wins: boolean[] = [];

  constructor(
    readonly name: string,
    private readonly Joining: typeof GuestConnection,
  ) {}

  get session() {
    return this.connection?.ending ? undefined : this.connection?.game?.session;
  }

  get view() {
    return this.session?.view as MatchView | undefined;
  }

  /** Opens an invitation, and returns the reply code for the host. */
  async scan(link: string) {
    const look = () => this.look();
    const finished = (_person: string, _match: number, isWon: boolean) => this.wins.push(isWon);
    const codeOnItsWay = () => this.download;
    const listener = {
      refresh: look,
      happened: look,
      ticked() {},
      refused() {},
      finished,
      codeOnItsWay,
    };
    this.link = link;
    this.connection = over(this.line, () => new this.Joining(link, listener));
    if (!this.connection.ending && this.name) this.connection.choose({ name: this.name });
    await pass(0);
    return this.connection.reply ?? "";
  }

  /** Pairs with the host, and returns the fault if the host refuses. */
  async join(host: Host, seat?: number) {
    const fault = await host.party.admit(await this.scan(await host.invitation(seat)));
    await pass(100);
    return fault;
  }

  /** Makes the code that draws the board take this many milliseconds to arrive. */
  delayCode(milliseconds: number) {
    this.download = new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => {
      this.download = null;
    });
  }

  async reload() {
    this.connection.leave(true);
    this.look();
    await this.scan(this.link);
  }

  /** Adds the time since the last look to `seen`, and notes what the board shows now. */
  private look() {
    if (this.showing) {
      const { go, status, since } = this.showing;
      const seen = this.seen.get(go) ?? {};
      this.seen.set(go, { ...seen, [status]: (seen[status] ?? 0) + performance.now() - since });
    }
    const { seats: [board] = [], device } = this.view ?? {};
    const go = device?.go ?? 0;
    this.showing = board && { go, status: board.status, since: performance.now() };
  }
}

/** Loads a guest's modules anew under another site path, which gives them storage of their own. */
async function device(path: string) {
  vi.resetModules();
  history.replaceState(null, "", `/${path}/`);
  return (await import("../../src/features/devices/guest-connection")).GuestConnection;
}

const DEVICES = [await device("one"), await device("two"), await device("three")];

/** Installs false time and a false network, and returns a guest for each name. */
export function setUp(...names: string[]): Guest[] {
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("RTCPeerConnection", Connection);
  return names.map((name, index) => new Guest(name, DEVICES[index] as typeof GuestConnection));
}

/** Lays every tile of the first board that a session shows. */
export async function solve(session: Session | undefined) {
  const board = session?.view.seats[0];
  if (!board) throw new Error("There is no board to solve.");
  for (const move of solution(board) ?? [])
    void session.report(board.seat, move, performance.now());
  await pass(0);
}
