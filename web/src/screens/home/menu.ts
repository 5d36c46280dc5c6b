import { html, type TemplateResult } from "lit-html";
import { MODES, SCORINGS } from "../../engine/catalogue";
import type { RecordsView } from "../../engine/view";
import type { MenuChoices, MenuPlayer } from "../../platform/menu-choices";
import type { SavedGame } from "../../platform/saved-games";
import { t, wordsFor } from "../../text/text";
import { logo } from "../../widgets/artwork";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { icon, namedIcon } from "../../widgets/icons";
import { languageChoice, levelChoice, soundAndScreen } from "../../widgets/switches";
import { type Edit, playerList, timeOptions } from "./players";
import { hasRoomForRace } from "./race-fit";
import { soloOptions } from "./solo-options";
import { resumeButton } from "./unfinished";

export interface Menu {
  choices: MenuChoices;
  records: RecordsView | null;
  unfinished: SavedGame | undefined;
  /** Whether there are stored games besides that one. */
  hasRecent: boolean;
  taught: boolean;
  status: TemplateResult | "";
  offline: { ready: boolean; updateWaiting: boolean; update(): void };
  edit: Edit;
  play(): void;
  resume(game: SavedGame): void;
  show(
    page: "lesson" | "rules" | "recent" | "records" | "print" | "settings" | "home-screen",
  ): void;
  /** In an embed, back to the game that its host asked for. */
  toHostGame: (() => void) | null;
}

export function menuScreen(menu: Menu) {
  const { choices, edit } = menu;
  const modes = MODES.map((value) => ({ value, label: t(`mode.${value}`), picture: icon(value) }));
  return html`<div class="page menu">
    <div class="top">${languageChoice()}<div>${soundAndScreen(() => menu.show("home-screen"))}</div></div>
    <h1>${logo}<span class="unseen">${t("title")}</span></h1>
    ${menu.toHostGame ? button("back", t("menu.host-game"), menu.toHostGame, "host-game") : ""}
    <div class="sheet">
      ${choice(t("menu.mode"), modes, choices.mode, (mode) => edit({ mode }), "modes")}
      ${choices.mode === "solo" ? soloOptions(choices, edit, menu.records) : matchOptions(menu)}
    </div>
    <div class="launch">
      <div class="actions">${offer(menu)}${button("play", t("menu.play"), menu.play, "primary")}</div>
      ${menu.status}
    </div>
    <nav class="actions links">
      ${button("question", t("how"), () => menu.show("rules"))}
      ${menu.hasRecent ? button("flag", t("recent"), () => menu.show("recent")) : ""}
      ${button("crown", t("records"), () => menu.show("records"))}
      ${button("print", t("print"), () => menu.show("print"))}
      ${button("settings", t("settings"), () => menu.show("settings"))}
    </nav>
    <footer>${offlineMark(menu)}<p>${t("unofficial")}</p></footer>
  </div>`;
}

/** Beside Play: the way back into a game, or into the lesson. */
function offer({ unfinished, resume, taught, show }: Menu) {
  if (unfinished) return resumeButton(unfinished, resume);
  return taught ? "" : button("hand", t("lesson"), () => show("lesson"), "primary cool beckoning");
}

function offlineMark({ offline }: Menu) {
  if (offline.updateWaiting) return button("again", t("offline.update"), () => offline.update());
  return offline.ready
    ? html`<span class="offline">${icon("check")}${t("offline.ready")}</span>`
    : "";
}

function matchOptions({ choices, edit }: Menu) {
  const { players } = choices;
  const shared = <K extends keyof MenuPlayer>(key: K) =>
    players.every((player) => player[key] === players[0]?.[key]) ? players[0]?.[key] : undefined;
  const editAll = (change: Partial<MenuPlayer>) =>
    edit({ players: players.map((player) => ({ ...player, ...change })) });
  const scorings = SCORINGS.map((scoring) => ({
    value: scoring.name,
    label: wordsFor(`scoring.${scoring.name}`),
    picture: namedIcon(scoring.icon),
  }));
  return html`
    ${
      choices.mode === "table" && !hasRoomForRace(players)
        ? html`<div class="warning" role="status">
          <p>${t("menu.no-room")}</p>
          ${button("hotseat", t("mode.hotseat"), () => edit({ mode: "hotseat" }))}
        </div>`
        : ""
    }
    ${playerList(choices, edit)}
    <div>
      ${levelChoice(shared("level"), (level) => editAll({ level }))}
      ${choice(t("menu.time"), timeOptions(), shared("seconds"), (seconds) => editAll({ seconds }))}
      ${choice(t("menu.scoring"), scorings, choices.scoring, (scoring) => edit({ scoring }))}
    </div>`;
}
