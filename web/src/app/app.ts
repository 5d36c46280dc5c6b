import { html, render } from "lit-html";
import type { Code, EventView, Parameters, Problem, View, Way } from "../engine/view";
import { homePage, prepareHome } from "../features/home";
import { today } from "../platform/calendar";
import { keepAwake } from "../platform/display";
import { isFramed } from "../platform/host-page";
import { Offline } from "../platform/offline";
import { OnDemand } from "../platform/on-demand";
import { whenChangedElsewhere, whenSavingChanges } from "../platform/storage";
import { isChildWatching } from "../play/audience";
import { blockCode } from "../play/block-code";
import { Cards, wayTo } from "../play/cards";
import { Games, type GamesListener } from "../play/games";
import { isNewcomer, subjectOfGame } from "../play/newcomers";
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
import { currentPerson, people } from "../store/people";
import { isUnfinished, putAsideUnreadable, savedGames } from "../store/saved-games";
import { outdatedSettings, settings, whenSettingsChange } from "../store/settings";
import { explain, knownLanguage, t, useLanguage, useWholeSeconds } from "../text/text";
import { rescueFocus } from "../widgets/focus";
import { hasLayers } from "../widgets/grid";
import { shield, whenShieldChanges } from "../widgets/shield";
import { mark, phaseOf, phaseOfLesson } from "./public-attributes";
import { RARE_FEATURES, rareFeatureFor } from "./rare-features";

/** A worker cannot start while the page lays itself out, so the first screen gives it this long. */
const HEAD_START_MS = 150;
const CALENDAR_MS = 1000;
/** The refusals of input that came too late. They need no notice, as the screen has moved on. */
const LATE_INPUT_CODES: Code[] = ["not-now", "not-your-turn", "time-up"];
const PAGES_THAT_PICTURE_BLOCKS = ["grids", "rules"];

/** Follows the router: it opens and closes games, and draws the screen for the present place. */
export class App implements Context {
  /** The parameters of the address as it was opened, before the router tidies it. */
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
  readonly router = new Router((wasGuardRemoved) => {
    this.notices.clear();
    this.arrived(wasGuardRemoved);
  }, !isFramed);
  private readonly beyondHome = new OnDemand(() => import("./beyond-home"));
  private readonly lesson = new OnDemand(() => import("../features/lesson"));
  /** The game that this device is a guest in. */
  private guestGame: Session | null = null;
  tapped: string | null = null;
  private headStartIsOver = false;
  /** Whether the page was opened by a link, not reloaded. A link replaces its finished game. */
  private isLinkOpenedAgain = cameByLink();
  private isUpgrading = outdatedSettings() !== null;

  constructor(private readonly root: HTMLElement) {
    const refresh = () => this.refresh();
    const draw = () => this.draw();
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
      if (this.isInLesson)
        draw(); // its instruction names keys from now on
      else if (session && this.hasCode) this.loaded?.shortcut(this, session, event);
    });
    this.refreshWhenRecordsAge();
  }

  /**
   * Starts the engine, upgrades old settings, opens what the address names, and reports a bad link.
   */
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

  /** Starts a new game and goes to it. With `waits`, it stays on its first screen until a tap. */
  startGame(parameters: Parameters, { link = "", replay = false, waits = false } = {}): void {
    void this.games
      .start(parameters, { link, replay })
      .then((problem) => this.goHomeOnProblem(problem));
    const route: GameRoute = { page: "game", id: this.games.id ?? "", link };
    this.tapped = waits ? null : route.id;
    if (replay) this.router.open(route);
    else enter(this.router, route);
  }

  /** Handles a game's new view: guards it against Back, redraws, and lets the features react. */
  private happened(session: Session, events: EventView[]): void {
    if (events.some(({ kind }) => kind === "rolled")) this.notices.clear();
    const { actions, device, phase, running } = session.view;
    const isGuest = device?.is_host === false;
    // The host does not wait for a guest's lesson.
    if (this.isInLesson && isGuest && (running || phase === "rolling")) this.router.up();
    this.router.nameGame(this.games.id ?? "");
    // A guest cannot pause, but Back must not end their game.
    const isAtStake = actions.includes("pause") || (isGuest && phase !== "over");
    if (isAtStake && !this.isInLesson) this.router.guard();
    this.refresh();
    if (!this.lacksBlocks) this.loaded?.react(this, session, events);
  }

  gameScreen(game: Game, added: Partial<Exits>) {
    return this.loaded?.gameScreen(this, game, added);
  }

  /**
   * Shows a notice that explains why the engine refused something, unless the input was just late.
   */
  private refused(problem: Problem): void {
    if (!LATE_INPUT_CODES.includes(problem.code)) this.notices.add(() => explain(problem));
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
    const isBusy = !isIdle || place.page === "guest" || this.isChoosingGame || this.isInLesson;
    snapshots.offer(isBusy ? undefined : this.offline.snapshotLocation);
    // The rest of the page waits for Python's download, to leave it the network, unless a page needs it.
    const isLoaded = status.state !== "loading" || status.progress === 1;
    const isNeeded = isPage(place) && !this.isInLesson;
    if (isLoaded || isNeeded) this.beyondHome.load(() => this.codeHasLoaded());
    if (this.needsBlocks || (isLoaded && this.mayShowBlocks))
      blockCode.load(() => this.codeHasLoaded());
    if (this.mayNeedLesson) this.lesson.load(() => this.refresh());
    this.rare?.load(() => this.refresh());
    keepAwake(this.session !== null && needsScreen(this.session.view));
    if (this.isUpgrading) return;
    useWholeSeconds(isChildWatching(this.session?.view));
    this.lesson.module?.follow(this);
    this.loaded?.watch(this);
    if (place.page === "menu") prepareHome(this);
    else if (!this.isInLesson)
      this.loaded?.prepare(this, this.session, this.rare?.module ?? undefined);
  }

  /** Draws the page from what is known, and updates the public attributes. It starts nothing. */
  private draw(): void {
    const { session } = this;
    const { status, engine } = this.games;
    if (!engine.isUnderWay && !this.headStartIsOver) return;
    render(html`${this.notices.template()}${this.screen()}${shield()}`, this.root);
    (this.loaded ?? this.lesson.module)?.measureSeats();
    rescueFocus();
    mark("engine", status.state);
    mark("offline", this.offline.ready ? "ready" : null);
    mark("round", session && session.view.kind === "match" ? String(session.view.round) : null);
    mark("phase", this.phase);
  }

  /** Returns the value of the public `data-phase` attribute. */
  private get phase(): string {
    const { session } = this;
    if (this.isInLesson) {
      const phase = this.lesson.module?.phase();
      return phase ? phaseOfLesson(phase) : "loading";
    }
    if (session && this.hasCode) return phaseOf(session);
    const isLoading = session || this.games.label || this.isChoosingGame || this.isUpgrading;
    return isLoading ? "loading" : "menu";
  }

  /** Returns whether we wait for the engine to say which game a card or a link leads to. */
  private get isChoosingGame(): boolean {
    return this.router.place.page === "game" && !this.games.label;
  }

  private get isInLesson(): boolean {
    return this.router.place.page === "lesson";
  }

  /** Returns whether to fetch the lesson. It is small, and so arrives long before Python. */
  private get mayNeedLesson(): boolean {
    const isLikely = () => people().some((person) => isNewcomer(person, "tiles"));
    return this.isInLesson || (this.games.engine.isUnderWay && isLikely());
  }

  /** Returns whether the lesson on blocks is open, or a game of blocks, even below a lesson. */
  private get needsBlocks(): boolean {
    const { place } = this.router;
    if (place.page === "lesson" && place.subject === "blocks") return true;
    return this.session?.view.grids.some(hasLayers) ?? false;
  }

  private get lacksBlocks(): boolean {
    return this.needsBlocks && !blockCode.module;
  }

  /** Returns whether blocks have been chosen, or the page has a picture of blocks. */
  private get mayShowBlocks(): boolean {
    const { label } = this.games;
    if (label) return subjectOfGame(label.parameters) === "blocks";
    const isPictured = PAGES_THAT_PICTURE_BLOCKS.includes(this.router.place.page);
    return isPictured || [currentPerson().grid, settings.together.grid].some(hasLayers);
  }

  /** Returns whether all the code for the present game or page has arrived. */
  private get hasCode(): boolean {
    return this.loaded !== null && this.rare?.module !== null && !this.lacksBlocks;
  }

  private get session(): Session | null {
    return this.games.session ?? this.guestGame;
  }

  /** Returns the code of the rare feature that the present place needs, if any. */
  private get rare() {
    return rareFeatureFor(this.router.place, this.session?.view);
  }

  /** Returns the code of all the screens beyond home, or null until it has been fetched. */
  private get loaded() {
    return this.beyondHome.module;
  }

  /** Draws the present place, or the loading screen if its code or its game is not ready. */
  private screen() {
    if (this.router.place.page === "menu" && !this.isUpgrading) return homePage(this);
    const home = () => this.router.home();
    const needed = this.isInLesson ? [this.lesson] : [this.beyondHome, this.rare];
    if ([...needed, this.needsBlocks ? blockCode : null].some((code) => code?.hasFailed)) {
      return loadingScreen({ state: "failed", reason: "download" }, () => location.reload(), home);
    }
    const { games } = this;
    const screen = this.isInLesson ? this.lesson.module?.lessonPage() : this.loadedScreen();
    return screen ?? this.waitingScene() ?? loadingScreen(games.status, () => games.retry(), home);
  }

  /** Draws the friendlier wait for a game that comes with the lesson's code, if that is here. */
  private waitingScene() {
    const { place } = this.router;
    const isWaiting = place.page === "game" && this.games.status.state !== "failed";
    return isWaiting ? this.lesson.module?.waitingPage(this, place) : null;
  }

  /** Draws the open game or page. Returns null while the game or the code is still on its way. */
  private loadedScreen() {
    const { loaded, rare, games, router } = this;
    if (this.isUpgrading || !loaded || !this.hasCode) return null;
    const feature = rare?.module ?? undefined;
    if (games.session) return (feature?.aroundGame ?? loaded.gameScreen)(this, games.session);
    return isPage(router.place) ? loaded.pageScreen(this, router.place, feature) : null;
  }

  /**
   * Opens or closes a game to match the router's new place. If Back only removed a guard, it pauses
   * the game instead; a guest stays in a running game, and any other game is left.
   */
  private arrived(wasGuardRemoved: boolean): void {
    const { games, router } = this;
    const { place } = router;
    if (wasGuardRemoved) {
      if (games.session?.canPause) games.session.act("pause");
      else if (this.guestGame?.view.stage && !this.guestGame.view.again) router.guard();
      else router.up();
    } else if (place.page === "game") {
      if (place.way) void this.openCardTarget(place.way, place.waits);
      else if (place.id !== games.id) void this.openGame(place);
    } else if (router.placeBelowLesson.page !== "game") {
      games.close();
    }
    this.refresh();
  }

  /**
   * Asks the engine what a tapped card opens, and goes there unless the player has left by then.
   */
  private async openCardTarget(way: Way, waits = false): Promise<void> {
    const { router } = this;
    const { place } = router;
    this.games.close();
    const { problem, saved, page, parameters } = await this.cards.target(way);
    if (router.place !== place) return;
    if (problem) this.goHomeOnProblem(problem);
    else if (saved) reopen(this, saved);
    else if (page) router.replace({ page });
    else if (parameters) launch(this, parameters);
    else router.up();
    if (waits) this.tapped = null;
  }

  /**
   * Resumes the saved game that a route names, or else a game begun from its link, or else starts
   * one.
   */
  private async openGame({ id, link }: GameRoute): Promise<void> {
    const { games, router } = this;
    const { place } = router;
    const asked = parametersIn(link);
    const stored = savedGames();
    const wantsUnfinished = link !== "" && this.isLinkOpenedAgain;
    let saved = stored.find((game) => game.id === id && (isUnfinished(game) || !wantsUnfinished));
    this.isLinkOpenedAgain = false;
    if (!saved && !link) return router.home();
    // The engine knows whether an unfinished game came from this link. Without any, we need not ask.
    if (!saved && stored.some(isUnfinished)) {
      games.close();
      ({ saved } = await this.cards.target(wayTo("link", asked, link)));
      if (router.place !== place) return;
    }
    const opening = saved ? games.resume(saved, asked) : games.start(asked, { link });
    router.nameGame(games.id ?? "");
    const problem = await opening;
    if (!problem?.code.endsWith("-save") || !link) return this.goHomeOnProblem(problem);
    // A save that could not be opened must not block the link.
    this.refused(problem);
    return this.openGame({ page: "game", id: "", link });
  }

  /** Goes home and explains the problem, if there is one. */
  private goHomeOnProblem(problem: Problem | undefined): void {
    if (!problem) return;
    this.router.home();
    this.refused(problem);
  }

  /** Refreshes the screen at midnight and when another tab has played, unless a game is open. */
  private refreshWhenRecordsAge(): void {
    let day = today();
    const refreshOutsideGame = () => {
      if (!this.games.label) this.refresh();
    };
    whenChangedElsewhere(refreshOutsideGame);
    setInterval(() => {
      if (day !== today()) refreshOutsideGame();
      day = today();
    }, CALENDAR_MS);
  }

  /** Redraws with the newly fetched code, and lets it react to a game that is already open. */
  private codeHasLoaded(): void {
    const { session } = this.games;
    if (session) this.happened(session, []);
    else this.refresh();
  }
}

/**
 * Returns whether to keep the screen awake: during play, and throughout a match on several devices,
 * where a device that sleeps loses its connection.
 */
function needsScreen({ device, phase, paused }: View): boolean {
  return device !== null || (phase !== "over" && !paused);
}

/** Switches to the address's language, or else the saved one, or else the browser's. */
function chooseLanguage(): void {
  useLanguage([askedLanguage() ?? "", settings.language, ...navigator.languages]);
}

/** Returns the query of the game that a host page has embedded, or "" if there is none. */
function linkFromHost(): string {
  const place = placeAt(trailTo(location));
  return isFramed && place.page === "game" ? place.link : "";
}
