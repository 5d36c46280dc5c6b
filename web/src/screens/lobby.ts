import { html } from "lit-html";
import type { App } from "../app";
import type { Address } from "../engine/requests";
import { forgetGame } from "../platform/address";
import { changeSettings, settings } from "../platform/settings";
import { discard, type ShelvedGame, shelvedGames } from "../platform/shelf";
import { t } from "../text/text";
import { button } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { panel } from "../widgets/panel";
import { addressOf } from "./draft";
import { engineStatus } from "./loading";
import { menuScreen } from "./menu";
import { whenHomeScreenIsWanted } from "./switches";

export type Page = "menu" | "rules" | "records" | "print" | "settings" | "homeScreen";

/** Everything outside a game: the menu, and the screens that it leads to. */
export class Lobby {
  private page: Page = "menu";
  private unfinished: ShelvedGame | undefined;
  /** A new game that waits for leave to replace the unfinished one. */
  private wanted: Address | null = null;

  constructor(private readonly app: App) {
    whenHomeScreenIsWanted(() => {
      if (app.director.isReplay) app.home(); // which only leads back to the review
      app.home();
      this.show("homeScreen");
    });
  }

  /** Looks on the shelf for unfinished games. */
  look(): ShelvedGame[] {
    const games = shelvedGames((problem) => this.app.notices.add(t(`problem.${problem}`)));
    this.unfinished = games[0];
    return games;
  }

  show(page: Page): void {
    this.page = page;
    this.app.draw();
  }

  teach(): void {
    this.launch((director) => director.startLesson());
  }

  /** The engine's progress bar or failure; nothing once it is ready. */
  get status() {
    const { director } = this.app;
    return engineStatus(director.status, () => director.engine.start());
  }

  template() {
    const { app, page, unfinished, wanted } = this;
    if (page !== "menu") return app.later?.[page](app) ?? app.waitingScreen();
    if (wanted && unfinished) return this.question(wanted, unfinished);
    return menuScreen({
      draft: settings.menu,
      edit: (change) => changeSettings({ menu: { ...settings.menu, ...change } }),
      play: () => this.want(addressOf(settings.menu, app.records.rung)),
      records: app.records.view,
      show: (next) => this.show(next),
      offer: unfinished ? this.resumeButton(unfinished) : this.invitation(),
      status: this.status,
      offline: this.offlineMark(),
    });
  }

  private want(address: Address | null): void {
    this.wanted = address;
    if (address && !this.unfinished) this.launch((director) => director.start(address));
    else this.app.draw();
  }

  private launch(open: (director: App["director"]) => void): void {
    this.wanted = null;
    forgetGame();
    open(this.app.director);
    this.app.notices.clear();
  }

  private invitation() {
    if (settings.taught) return "";
    return button("hand", t("lesson"), () => this.teach(), "primary cool beckoning");
  }

  private resumeButton(game: ShelvedGame) {
    // Another tab may have played on since the shelf was last looked at.
    const latest = () => this.look().find(({ id }) => id === game.id);
    const resume = () => {
      const fresh = latest();
      if (fresh) this.launch((director) => director.resume(fresh));
      else this.want(null);
    };
    const where = game.address.mode === "solo" ? "saved.puzzle" : "saved.round";
    const label = html`${t("resume")}<small>${t(where, { number: game.stage || 1 })}</small>`;
    return button("next", label, resume, "primary cool");
  }

  private question(wanted: Address, unfinished: ShelvedGame) {
    const replace = () => {
      discard(unfinished.id);
      this.launch((director) => director.start(wanted));
    };
    return html`<div class="page">${panel(html`
      <div class="emblem">${icon("question")}</div>
      <h1>${t("replace.question")}</h1>
      <p>${t("replace.warning")}</p>
      <div class="actions">
        ${this.resumeButton(unfinished)}${button("play", t("replace.yes"), replace, "primary")}
      </div>
      ${button("back", t("back"), () => this.want(null))}`)}</div>`;
  }

  private offlineMark() {
    const { offline } = this.app;
    if (offline.updateWaiting) return button("again", t("offline.update"), () => offline.update());
    return offline.ready
      ? html`<span class="offline">${icon("check")}${t("offline.ready")}</span>`
      : "";
  }
}
