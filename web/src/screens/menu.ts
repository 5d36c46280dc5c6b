import { html, type TemplateResult } from "lit-html";
import type { RecordsView } from "../engine/view";
import { t } from "../text/text";
import { logo } from "../widgets/artwork";
import { button } from "../widgets/buttons";
import { choice } from "../widgets/choice";
import { icon } from "../widgets/icons";
import { type Draft, type DraftPlayer, type Edit, MODES } from "./draft";
import type { Page } from "./lobby";
import { playerList, timeOptions } from "./players";
import { hasRoomForRace } from "./room";
import { levelChoice, soloOptions } from "./solo-options";
import { languageChoice, soundAndScreen } from "./switches";

export interface Menu {
  draft: Draft;
  edit: Edit;
  records: RecordsView | null;
  show(page: Page): void;
  play(): void;
  /** Beside Play: the way back into a game, or into the lesson. */
  offer: TemplateResult | "";
  status: TemplateResult | "";
  offline: TemplateResult | "";
}

export function menuScreen(menu: Menu) {
  const { draft, edit } = menu;
  const modes = MODES.map((value) => ({ value, label: t(`mode.${value}`), picture: icon(value) }));
  return html`<div class="page menu">
    <div class="top">${languageChoice()}<div>${soundAndScreen()}</div></div>
    <h1>${logo}<span class="unseen">${t("title")}</span></h1>
    <div class="sheet">
      ${choice(t("menu.mode"), modes, draft.mode, (mode) => edit({ mode }), "modes")}
      ${draft.mode === "solo" ? soloOptions(draft, edit, menu.records) : matchOptions(menu)}
    </div>
    <div class="launch">
      <div class="actions">${menu.offer}${button("play", t("menu.play"), menu.play, "primary")}</div>
      ${menu.status}
    </div>
    <nav class="actions links">
      ${button("question", t("how"), () => menu.show("rules"))}
      ${button("crown", t("records"), () => menu.show("records"))}
      ${button("print", t("print"), () => menu.show("print"))}
      ${button("settings", t("settings"), () => menu.show("settings"))}
    </nav>
    <footer>${menu.offline}<p>${t("unofficial")}</p></footer>
  </div>`;
}

function matchOptions({ draft, edit }: Menu) {
  const { players } = draft;
  const shared = <K extends keyof DraftPlayer>(key: K) =>
    players.every((player) => player[key] === players[0]?.[key]) ? players[0]?.[key] : undefined;
  const editAll = (change: Partial<DraftPlayer>) =>
    edit({ players: players.map((player) => ({ ...player, ...change })) });
  const scorings = [
    { value: "classic" as const, label: t("scoring.classic"), picture: icon("bag") },
    { value: "no-luck" as const, label: t("scoring.no-luck"), picture: icon("podium") },
  ];
  const people = players.filter(({ bot }) => !bot).length;
  return html`
    ${
      draft.mode === "table" && !hasRoomForRace(people, players.length)
        ? html`<div class="warning" role="status">
          <p>${t("menu.no-room")}</p>
          ${button("hotseat", t("mode.hotseat"), () => edit({ mode: "hotseat" }))}
        </div>`
        : ""
    }
    ${playerList(draft, edit)}
    <div>
      ${levelChoice(shared("level"), (level) => editAll({ level }))}
      ${choice(t("menu.time"), timeOptions(), shared("seconds"), (seconds) => editAll({ seconds }))}
      ${choice(t("menu.scoring"), scorings, draft.scoring, (scoring) => edit({ scoring }))}
    </div>`;
}
