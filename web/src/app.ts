import { html, render } from "lit-html";
import { measureSeats } from "./board/seat";
import { Engine, type Status } from "./engine/client";
import type { Address, Request } from "./engine/requests";
import type { EventView, Problem, Reply } from "./engine/view";
import { forgetAddress, pageAddress, randomWord } from "./platform/address";
import { mark, phaseOf } from "./platform/markers";
import { Session, type Stage } from "./play/session";
import { addressOf, firstDraft } from "./screens/draft";
import { engineStatus, loadingScreen } from "./screens/loading";
import { menuScreen } from "./screens/menu";
import { notices } from "./screens/notices";
import { playScreen } from "./screens/play";
import { explain } from "./text/text";
import { flyPrizes } from "./widgets/flight";

/** Decides which screen shows: the menu, the wait for the engine, or a game. */
export class App implements Stage {
  private status: Status = { state: "loading", progress: 0 };
  private readonly engine = new Engine((status) => {
    this.status = status;
    this.draw();
  });
  private session: Session | null = null;
  private starting = false;
  private draft = firstDraft();
  private readonly notices = new Set<string>();

  constructor(private readonly root: HTMLElement) {
    document.addEventListener("visibilitychange", () => document.hidden && this.session?.pause());
  }

  async open(): Promise<void> {
    const address = pageAddress();
    this.engine.start();
    if ("mode" in address) return this.start(address);
    this.draw();
    const { problem } = await this.ask({ op: "check", address });
    if (problem) this.tell(explain(problem));
  }

  ask(request: Request): Promise<Reply> {
    return this.engine.ask(request);
  }

  changed(events: EventView[]): void {
    this.draw();
    if (events.some(({ kind }) => kind === "scored")) flyPrizes();
  }

  refused(problem: Problem): void {
    if (problem.code === "bad-command") this.tell(explain(problem));
  }

  private async start(address: Address): Promise<void> {
    this.leave();
    this.starting = true;
    this.notices.clear();
    this.draw();
    const {
      view,
      log = [],
      problem,
    } = await this.ask({
      op: "start",
      address: { seed: randomWord(), ...address },
    });
    this.starting = false;
    if (view) this.session = new Session(this, address, view, log.join("\n"));
    if (problem) this.notices.add(explain(problem));
    this.draw();
  }

  private leave(): void {
    this.session?.close();
    this.session = null;
  }

  private tell(text: string): void {
    this.notices.add(text);
    this.draw();
  }

  private draw(): void {
    const { session } = this;
    const close = (text: string) => {
      this.notices.delete(text);
      this.draw();
    };
    render(html`${this.screen()}${notices(this.notices, close)}`, this.root);
    measureSeats();
    mark("engine", this.status.state);
    mark("round", session && session.view.mode !== "solo" ? String(session.view.round) : null);
    mark("phase", session ? phaseOf(session) : this.starting ? "loading" : "menu");
  }

  private screen() {
    const { session } = this;
    const retry = () => this.engine.start();
    if (session) {
      return playScreen(session, {
        again: () => this.start({ ...session.address, seed: randomWord() }),
        home: () => {
          this.leave();
          forgetAddress();
          this.draw();
        },
      });
    }
    if (this.starting) return loadingScreen(this.status, retry);
    return menuScreen({
      draft: this.draft,
      edit: (change) => {
        this.draft = { ...this.draft, ...change };
        this.draw();
      },
      play: () => this.start(addressOf(this.draft)),
      status: engineStatus(this.status, retry),
    });
  }
}
