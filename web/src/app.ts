import { html, render } from "lit-html";
import type { View } from "./engine/requests";
import type { Code, EventView, Kind, Problem } from "./engine/view";
import { askedLanguage, forgetGame, linkOf, pageAddress, rememberedGame } from "./platform/address";
import { keepAwake } from "./platform/display";
import { rescueFocus } from "./platform/focus";
import { tellHostPage } from "./platform/host-page";
import { mark, phaseOf } from "./platform/markers";
import { Offline } from "./platform/offline";
import { settings, whenSettingsChange } from "./platform/settings";
import { whenStorageFails } from "./platform/storage";
import { type Audience, Director } from "./play/director";
import { Records } from "./play/records";
import { loadingScreen } from "./screens/loading";
import { Lobby } from "./screens/lobby";
import { Notices } from "./screens/notices";
import { explain, knownLanguage, t, useLanguage } from "./text/text";

/** A worker cannot start while the page lays itself out, so the first screen gives it this long. */
const HEAD_START_MS = 150;
/** Input that the game had already moved past. The screen shows that by itself. */
const OVERTAKEN: Code[] = ["not-now", "not-your-turn", "time-up"];

const ACHIEVEMENTS: Kind[] = ["solved", "skipped", "finished"];

/** Decides which screen shows: the menu, the wait for the engine, or a game. */
export class App implements Audience {
  readonly director = new Director(this);
  readonly offline = new Offline(() => this.draw());
  readonly notices = new Notices(() => this.draw());
  readonly records = new Records(this.director);
  readonly lobby = new Lobby(this);
  later: typeof import("./screens/later") | null = null;
  private rest: Promise<void> | undefined;
  private headStartIsOver = false;
  private laterFailed = false;

  constructor(readonly root: HTMLElement) {
    setTimeout(() => {
      this.headStartIsOver = true;
      this.draw();
    }, HEAD_START_MS);
    chooseLanguage();
    whenSettingsChange(() => {
      chooseLanguage();
      this.draw();
    });
    for (const type of ["resize", "fullscreenchange", "visibilitychange"]) {
      addEventListener(type, () => this.draw());
    }
    // The date may have changed since, or another tab may have set a record.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.director.session) void this.records.look();
    });
    document.addEventListener("keydown", (event) => {
      const { session } = this.director;
      if (session) this.later?.shortcut(session, event);
    });
    whenStorageFails(() => this.notices.addBriefly(t("storage.failed")));
  }

  async open(): Promise<void> {
    const { director } = this;
    const address = pageAddress();
    const language = askedLanguage();
    const isUnknown = language !== null && !knownLanguage(language);
    if (isUnknown)
      this.refused({ code: "bad-setting", name: "lang", value: language.slice(0, 40) });
    const link = "mode" in address && !isUnknown ? linkOf(address) : null;
    const games = this.lobby.look();
    const game =
      games.find(({ id }) => id === rememberedGame()) ?? games.find((each) => each.link === link);
    const opening = game ? director.resume(game) : link ? director.start(address, link) : null;
    director.engine.start();
    void this.records.look();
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
    // Not while the runtime downloads: the two would compete for the line and the cores.
    if (status.state !== "loading" || status.progress === 1) this.rest ??= this.loadTheRest();
    if (events.some(({ kind }) => kind === "rolled")) this.notices.clear();
    this.draw();
    if (!session) return;
    this.later?.comment(session, events);
    if (this.director.isLesson) this.later?.teach(this, session);
    else if (!this.director.isReplay) this.react(session.view, events);
  }

  refused(problem: Problem): void {
    const { session } = this.director;
    if (!session) this.lobby.look();
    if (!OVERTAKEN.includes(problem.code)) this.notices.add(explain(problem));
  }

  draw(): void {
    const { session, status, isOpening, engine } = this.director;
    if (!engine.isUnderWay && !this.headStartIsOver) return;
    render(html`${this.screen()}${this.notices.template()}`, this.root);
    this.later?.measureSeats();
    rescueFocus();
    keepAwake(session !== null && session.view.phase !== "over" && !session.view.paused);
    mark("engine", status.state);
    mark("offline", this.offline.ready ? "ready" : null);
    mark("round", session && session.view.mode !== "solo" ? String(session.view.round) : null);
    mark(
      "phase",
      session && this.later ? phaseOf(session) : isOpening || session ? "loading" : "menu",
    );
  }

  home(): void {
    if (!this.director.isReplay) forgetGame();
    this.director.back();
    this.lobby.look();
    this.lobby.show("menu");
    if (!this.director.isOpening) void this.records.look();
  }

  waitingScreen() {
    const { director } = this;
    const home = () => this.home();
    return this.laterFailed
      ? loadingScreen({ state: "failed", reason: "download" }, () => location.reload(), home)
      : loadingScreen(director.status, () => director.engine.start(), home);
  }

  private screen() {
    const { session, isOpening } = this.director;
    if (!session) return isOpening ? this.waitingScreen() : this.lobby.template();
    return this.later?.playScreen(this, session) ?? this.waitingScreen();
  }

  private async loadTheRest(): Promise<void> {
    this.later = await import("./screens/later").catch(() => null);
    this.laterFailed = this.later === null;
    this.changed([]);
  }

  private react(view: View, events: EventView[]): void {
    const happened = (kind: Kind) => events.some((event) => event.kind === kind);
    for (const event of events) tellHostPage(view, event);
    if (happened("scored")) this.later?.flyPrizes();
    if (view.mode === "solo" && ACHIEVEMENTS.some(happened)) void this.records.record();
  }
}

function chooseLanguage(): void {
  useLanguage([askedLanguage() ?? "", settings.language, ...navigator.languages]);
}
