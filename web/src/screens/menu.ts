import { html, type TemplateResult } from "lit-html";
import type { Level } from "../engine/view";
import { t } from "../text/text";
import { levelPicture, logo } from "../widgets/artwork";
import { button } from "../widgets/buttons";
import { choice } from "../widgets/choice";
import { icon } from "../widgets/icons";
import { type Draft, type DraftPlayer, LENGTHS, LEVELS, MODES } from "./draft";
import { playerList, timeOptions } from "./players";
import { hasRoomForRace } from "./room";

export interface Menu {
  draft: Draft;
  edit(change: Partial<Draft>): void;
  play(): void;
  resume: TemplateResult | "";
  status: TemplateResult | "";
  offline: TemplateResult | "";
}

export function menuScreen(menu: Menu) {
  const { draft, edit } = menu;
  const modes = MODES.map((value) => ({ value, label: t(`mode.${value}`), picture: icon(value) }));
  return html`<div class="page menu">
    <h1>${logo}<span class="unseen">${t("title")}</span></h1>
    <div class="sheet">
      ${choice(t("menu.mode"), modes, draft.mode, (mode) => edit({ mode }), "modes")}
      ${draft.mode === "solo" ? soloOptions(menu) : matchOptions(menu)}
    </div>
    <div class="launch">
      <div class="actions">${menu.resume}${button("play", t("menu.play"), menu.play, "primary")}</div>
      ${menu.status}
    </div>
    <footer>${menu.offline}<p>${t("unofficial")}</p></footer>
  </div>`;
}

function levelChoice(chosen: Level | undefined, choose: (level: Level) => void) {
  const levels = LEVELS.map((value) => ({
    value,
    label: t(`level.${value}`),
    picture: levelPicture(value),
  }));
  return choice(t("menu.level"), levels, chosen, choose, "tall");
}

function soloOptions({ draft, edit }: Menu) {
  const forms = [
    { value: "minutes" as const, label: t("form.minutes"), picture: icon("hourglass") },
    { value: "puzzles" as const, label: t("form.puzzles"), picture: icon("puzzle") },
  ];
  const lengths = LENGTHS.map((count) => ({
    value: count,
    label: t(`count.${draft.form}`, { count }),
  }));
  return html`
    <div>${choice(t("menu.form"), forms, draft.form, (form) => edit({ form }), "tall")}</div>
    <div>
      ${levelChoice(draft.soloLevel, (soloLevel) => edit({ soloLevel }))}
      ${choice(t("menu.length"), lengths, draft.length, (length) => edit({ length }))}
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
