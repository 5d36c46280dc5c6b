import { html, render } from "lit-html";
import { measureSeats } from "./board/seat";
import type { EventView, Problem } from "./engine/view";
import { forgetGame, linkOf, pageAddress, rememberedGame } from "./platform/address";
import { tellHostPage } from "./platform/host-page";
import { mark, phaseOf } from "./platform/markers";
import { Offline } from "./platform/offline";
import { whenStorageFails } from "./platform/storage";
import { type Audience, Director } from "./play/director";
import { loadingScreen } from "./screens/loading";
import { Lobby } from "./screens/lobby";
import { Notices } from "./screens/notices";
import { playScreen } from "./screens/play";
import { explain, t } from "./text/text";
import { flyPrizes } from "./widgets/flight";

/** Decides which screen shows: the menu, the wait for the engine, or a game. */
export class App implements Audience {
  readonly director = new Director(this);
  readonly offline = new Offline(() => this.draw());
  readonly notices = new Notices(() => this.draw());
  private readonly lobby = new Lobby(this);

  constructor(private readonly root: HTMLElement) {
    addEventListener("resize", () => this.draw());
    whenStorageFails(() => this.notices.addBriefly(t("storage.failed")));
  }

  async open(): Promise<void> {
    const { director } = this;
    const address = pageAddress();
    const link = "mode" in address ? linkOf(address) : null;
    const games = this.lobby.look();
    const game =
      games.find(({ id }) => id === rememberedGame()) ?? games.find((each) => each.link === link);
    const opening = game ? director.resume(game) : link ? director.start(address, link) : null;
    director.load();
    const problem = await opening;
    // A save that could not be opened must not block the link.
    if (game && link && problem) await director.start(address, link);
    if (game || link) return;
    const checked = await director.ask({ op: "check", address });
    if (checked.problem) this.refused(checked.problem);
  }

  changed(events: EventView[]): void {
    const { session, status } = this.director;
    if (status.state === "ready") this.offline.start();
    if (events.some(({ kind }) => kind === "rolled")) this.notices.clear();
    this.draw();
    if (events.some(({ kind }) => kind === "scored")) flyPrizes();
    if (session) for (const event of events) tellHostPage(session.view, event);
  }

  refused(problem: Problem): void {
    const { session } = this.director;
    if (!session) this.lobby.look();
    if (!session || problem.code === "bad-command") this.notices.add(explain(problem));
  }

  draw(): void {
    const { session, status, isOpening } = this.director;
    render(html`${this.screen()}${this.notices.template()}`, this.root);
    measureSeats();
    mark("engine", status.state);
    mark("offline", this.offline.ready ? "ready" : null);
    mark("round", session && session.view.mode !== "solo" ? String(session.view.round) : null);
    mark("phase", session ? phaseOf(session) : isOpening ? "loading" : "menu");
  }

  private screen() {
    const { director } = this;
    const home = () => this.home();
    if (director.isOpening) return loadingScreen(director.status, () => director.load(), home);
    if (!director.session) return this.lobby.template();
    return playScreen(director.session, { home, again: () => director.rematch() });
  }

  private home(): void {
    this.director.leave();
    forgetGame();
    this.lobby.look();
    this.draw();
  }
}
