import { html, render } from "lit-html";
import type { Code, EventView, Parameters, Problem, View, Way } from "../engine/view";
import { homePage, prepareHome } from "../features/home";
import { today } from "../platform/calendar";
import { keepAwake } from "../platform/display";
import { isFramed } from "../platform/host-page";
import { Offline } from "../platform/offline";
import { whenChangedElsewhere, whenSavingChanges } from "../platform/storage";
import { Cards, wayTo } from "../play/cards";
import { Games, type GamesListener } from "../play/games";
import type { Exits } from "../play/screens/exits";
import type { Game, Session } from "../play/session";
import { upgradeSettings } from "../play/upgrade";
import type { Context } from "../shell/context";
import { enter, launch, reopen } from "../shell/launch";
import { loadingScreen } from "../shell/loading";
import { Notices } from "../shell/notices";
import { Router } from "../shell/router";
import { type GameRoute, isPage, placeAt, trailTo } from "../shell/routes";
import { askedLanguage, cameByLink, parametersIn } from "../store/address";
import { isUnfinished, putAsideUnreadable, savedGames } from "../store/saved-games";
import { outdatedSettings, settings, whenSettingsChange } from "../store/settings";
import { explain, knownLanguage, t, useLanguage } from "../text/text";
import { rescueFocus } from "../widgets/focus";
import { shield, whenShieldChanges } from "../widgets/shield";
import { OnDemand } from "./on-demand";
import { mark, phaseOf } from "./public-attributes";
import { RARE_FEATURES, rareFeatureFor } from "./rare-features";

/** A worker cannot start while the page lays itself out, so the first screen gives it this long. */
const HEAD_START_MS = 150;
const CALENDAR_MS = 1000;
/** Input that the game had already moved past. The screen shows that by itself. */
const OVERTAKEN: Code[] = ["not-now", "not-your-turn", "time-up"];

/** Follows the router: it opens and closes games, and draws the screen for the present place. */
export class App implements Context {
  /** Read before the router tidies the address. */
  private readonly asked = parametersIn(location.search);
  readonly hostLink = linkFromHost();
  readonly listener: GamesListener = {
    refresh: () => this.refresh(),
    happened: (session, events) => this.happened(session, events),
    ticked: (session) => this.loaded?.ticked(session),
    refused: (problem) => this.refused(problem),
  };
  readonly games = new Games(this.listener);
  readonly cards = new Cards({
    ask: this.games.ask,
    recorded: () => this.games.records.recording,
    refresh: () => this.refresh(),
  });
  readonly offline = new Offline(() => this.refresh());
  readonly notices = new Notices(() => this.refresh());
  readonly router = new Router((leftPlay) => {
    this.notices.clear();
    this.arrived(leftPlay);
  }, !isFramed);
  private readonly beyondHome = new OnDemand(() => import("./beyond-home"));
  /** The game that this device is a guest in. */
  private guestGame: Session | null = null;
  tapped: string | null = null;
  private headStartIsOver = false;
  /** Unlike a reload, that asks for a new game if the last one is over. */
  private isLinkOpenedAgain = cameByLink();
  private isUpgrading = outdatedSettings() !== null;

  constructor(private readonly root: HTMLElement) {
    const [refresh, draw] = [() => this.refresh(), () => this.draw()];
    setTimeout(() => {
      this.headStartIsOver = true;
      draw();
    }, HEAD_START_MS);
    chooseLanguage();
    whenSettingsChange(() => {
      chooseLanguage();
      refresh();
    });
    whenShieldChanges(draw);
    whenSavingChanges(() => queueMicrotask(draw));
    for (const type of ["resize", "fullscreenchange"]) addEventListener(type, draw);
    addEventListener("visibilitychange", refresh);
    document.addEventListener("keydown", (event) => {
      const { session } = this;
      if (session) this.loaded?.shortcut(this, session, event);
    });
    this.keepRecordsTrue();
  }

  async open(): Promise<void> {
    const language = askedLanguage();
    if (language !== null && !isFramed && !knownLanguage(language)) {
      this.router.home();
      this.refused({ code: "bad-setting", name: "lang", value: language.slice(0, 40) });
    }
    for (const code of putAsideUnreadable()) this.notices.add(() => t(`problem.${code}`));
    this.games.engine.start();
    if (this.isUpgrading) await upgradeSettings(this.games.ask);
    this.isUpgrading = false;
    this.arrived(false);
    if (this.router.place.page === "game") return;
    const { problem } = await this.games.ask({ op: "check", parameters: this.asked });
    if (problem) this.refused(problem);
  }

  startGame(parameters: Parameters, { link = "", replay = false, waits = false } = {}): void {
    void this.games.start(parameters, { link, replay }).then((problem) => this.leaveOn(problem));
    const route: GameRoute = { page: "game", id: this.games.id ?? "", link };
    this.tapped = waits ? null : route.id;
    if (replay) this.router.open(route);
    else enter(this.router, route);
  }

  private happened(session: Session, events: EventView[]): void {
    if (events.some(({ kind }) => kind === "rolled")) this.notices.clear();
    const { actions, device, phase } = session.view;
    this.router.nameGame(this.games.id ?? "");
    // A guest cannot pause, but Back must not end their game.
    const isAtStake = actions.includes("pause") || (device?.is_host === false && phase !== "over");
    if (isAtStake && this.router.place.page !== "lesson") this.router.guard();
    this.refresh();
    this.loaded?.react(this, session, events);
  }

  gameScreen(game: Game, added: Partial<Exits>) {
    return this.loaded?.gameScreen(this, game, added);
  }

  private refused(problem: Problem): void {
    if (!OVERTAKEN.includes(problem.code)) this.notices.add(() => explain(problem));
  }

  refresh(): void {
    this.prepare();
    this.draw();
  }

  /** Starts whatever the present place needs: code, connections and requests. */
  private prepare(): void {
    this.guestGame =
      RARE_FEATURES.map(({ code }) => code.module?.follow?.(this)).find(Boolean) ?? null;
    const { status, isIdle, snapshots } = this.games;
    const { place } = this.router;
    if (status.state === "ready") this.offline.start();
    const isBusy = !isIdle || place.page === "guest" || this.isChoosingGame;
    snapshots.offer(isBusy ? undefined : this.offline.snapshotLocation);
    // Unless it is needed, not while the runtime downloads: the two would compete for the line and the cores.
    const isLoaded = status.state !== "loading" || status.progress === 1;
    if (isLoaded || isPage(place)) this.beyondHome.load(() => this.beyondHomeHasLoaded());
    this.rare?.load(() => this.refresh());
    keepAwake(this.session !== null && needsScreen(this.session.view));
    if (this.isUpgrading) return;
    this.loaded?.watch(this);
    if (place.page === "menu") prepareHome(this);
    else this.loaded?.prepare(this, this.session, this.rare?.module ?? undefined);
  }

  /** Shows what is known, and changes nothing but the document. */
  private draw(): void {
    const { session } = this;
    const { status, engine } = this.games;
    if (!engine.isUnderWay && !this.headStartIsOver) return;
    render(html`${this.notices.template()}${this.screen()}${shield()}`, this.root);
    this.loaded?.measureSeats();
    rescueFocus();
    mark("engine", status.state);
    mark("offline", this.offline.ready ? "ready" : null);
    mark("round", session && session.view.kind === "match" ? String(session.view.round) : null);
    mark("phase", this.phase);
  }

  private get phase(): string {
    const { session } = this;
    if (session && this.loaded && this.rare?.module !== null) return phaseOf(session);
    const isLoading = session || this.games.label || this.isChoosingGame || this.isUpgrading;
    return isLoading ? "loading" : "menu";
  }

  /** The engine has yet to say which game a card or a link leads to. */
  private get isChoosingGame(): boolean {
    return this.router.place.page === "game" && !this.games.label;
  }

  private get session(): Session | null {
    return this.games.session ?? this.guestGame;
  }

  private get rare() {
    return rareFeatureFor(this.router.place, this.session?.view);
  }

  private get loaded() {
    return this.beyondHome.module;
  }

  private screen() {
    if (this.router.place.page === "menu" && !this.isUpgrading) return homePage(this);
    const home = () => this.router.home();
    if (this.beyondHome.hasFailed || this.rare?.hasFailed) {
      return loadingScreen({ state: "failed", reason: "download" }, () => location.reload(), home);
    }
    const { games } = this;
    return this.loadedScreen() ?? loadingScreen(games.status, () => games.retry(), home);
  }

  /** Nothing while a game is being opened, or code is on its way. */
  private loadedScreen() {
    const { loaded, rare, games, router } = this;
    if (this.isUpgrading || !loaded || rare?.module === null) return null;
    const feature = rare?.module ?? undefined;
    if (games.session) return (feature?.aroundGame ?? loaded.gameScreen)(this, games.session);
    return isPage(router.place) ? loaded.pageScreen(this, router.place, feature) : null;
  }

  /** Makes the open game the one that the router is at. */
  private arrived(leftPlay: boolean): void {
    const { games, router } = this;
    const { place } = router;
    if (leftPlay) {
      if (games.session?.canPause) games.session.act("pause");
      else if (this.guestGame?.view.stage && !this.guestGame.view.again) router.guard();
      else router.up();
    } else if (place.page === "game") {
      if (place.way) void this.openWay(place.way);
      else if (place.id !== games.id) void this.openGame(place);
    } else if (place.page === "lesson") {
      void games.start({ mode: "solo", menu_form: "lesson" }, { kept: false });
    } else {
      games.close();
    }
    this.refresh();
  }

  /** Opens what the engine gives for a card that was tapped, unless the player has left by then. */
  private async openWay(way: Way): Promise<void> {
    const { router } = this;
    const { place } = router;
    this.games.close();
    const { problem, saved, page, parameters } = await this.cards.target(way);
    if (router.place !== place) return;
    if (problem) this.leaveOn(problem);
    else if (saved) reopen(this, saved);
    else if (page) router.replace({ page });
    else if (parameters) launch(this, parameters);
    else router.up();
  }

  /** Opens the game that the route names, or else one that its link has begun, or else a new one. */
  private async openGame({ id, link }: GameRoute): Promise<void> {
    const { games, router } = this;
    const { place } = router;
    const asked = parametersIn(link);
    const stored = savedGames();
    let saved = stored.find(
      (game) => game.id === id && (isUnfinished(game) || !(link && this.isLinkOpenedAgain)),
    );
    this.isLinkOpenedAgain = false;
    if (!saved && !link) return router.home();
    // With nothing to go on with, a link starts without this question to the engine.
    if (!saved && stored.some(isUnfinished)) {
      games.close();
      ({ saved } = await this.cards.target(wayTo("link", asked, link)));
      if (router.place !== place) return;
    }
    const opening = saved ? games.resume(saved, asked) : games.start(asked, { link });
    router.nameGame(games.id ?? "");
    const problem = await opening;
    if (!problem?.code.endsWith("-save") || !link) return this.leaveOn(problem);
    // A save that could not be opened must not block the link.
    this.refused(problem);
    return this.openGame({ page: "game", id: "", link });
  }

  private leaveOn(problem: Problem | undefined): void {
    if (!problem) return;
    this.router.home();
    this.refused(problem);
  }

  /** Outside a game: past midnight, and when another tab has played. */
  private keepRecordsTrue(): void {
    let day = today();
    const look = () => this.games.label || this.refresh();
    whenChangedElsewhere(look);
    setInterval(() => {
      if (day !== today()) look();
      day = today();
    }, CALENDAR_MS);
  }

  private beyondHomeHasLoaded(): void {
    const { session } = this.games;
    if (session) this.happened(session, []);
    else this.refresh();
  }
}

/** A device that falls asleep loses its connection to the others. */
function needsScreen({ device, phase, paused }: View): boolean {
  return device !== null || (phase !== "over" && !paused);
}

function chooseLanguage(): void {
  useLanguage([askedLanguage() ?? "", settings.language, ...navigator.languages]);
}

function linkFromHost(): string {
  const place = placeAt(trailTo(location));
  return isFramed && place.page === "game" ? place.link : "";
}
