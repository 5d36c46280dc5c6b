/** The menu's choices for one player. */

import { html } from "lit-html";
import type { Level, RecordsView } from "../engine/view";
import { duration, lengthText, resultText, t } from "../text/text";
import { levelPicture } from "../widgets/artwork";
import { choice } from "../widgets/choice";
import { icon } from "../widgets/icons";
import { type Draft, type Edit, FORMS, LENGTHS, LEVELS } from "./draft";

const PICTURES = {
  minutes: "hourglass",
  puzzles: "puzzle",
  daily: "calendar",
  practice: "practice",
} as const;

export function levelChoice(chosen: Level | undefined, choose: (level: Level) => void) {
  const levels = LEVELS.map((value) => ({
    value,
    label: t(`level.${value}`),
    picture: levelPicture(value),
  }));
  return choice(t("menu.level"), levels, chosen, choose, "tall");
}

export function soloOptions(draft: Draft, edit: Edit, records: RecordsView | null) {
  const forms = FORMS.map((value) => ({
    value,
    label: t(`form.${value}`),
    picture: icon(PICTURES[value]),
  }));
  return html`
    <div>${choice(t("menu.form"), forms, draft.form, (form) => edit({ form }), "tall square")}</div>
    <div>${details(draft, edit, records)}</div>`;
}

function details({ form, length, soloLevel }: Draft, edit: Edit, records: RecordsView | null) {
  if (form === "daily") {
    const time = records?.daily_time ? duration(records.daily_time) : "";
    return html`<div class="about">
      <p>${t("daily.about")}</p>
      <div class="badges">
        ${records ? html`<span class=${records.streak ? "bright" : ""}>${icon("flame")}${t("daily.streak", { count: records.streak })}</span>` : ""}
        ${records?.daily_done ? html`<span>${icon("check")}${t("daily.done")} ${time}</span>` : ""}
      </div>
    </div>`;
  }
  if (form === "practice") {
    const level = records?.practice_level;
    return html`<div class="about">
      <p>${t("practice.about")}</p>
      <div class="badges">${level ? html`<span>${levelPicture(level)}${t(`level.${level}`)}</span>` : ""}</div>
    </div>`;
  }
  const lengths = LENGTHS.map((value) => ({ value, label: lengthText(form, value) }));
  const record = records?.tables.find(
    (table) => table.form === form && table.length === length && table.level === soloLevel,
  );
  return html`
    ${levelChoice(soloLevel, (level) => edit({ soloLevel: level }))}
    ${choice(t("menu.length"), lengths, length, (value) => edit({ length: value }))}
    ${record ? html`<div class="badges"><span>${icon("crown")}${t("records.best", { result: resultText(form, record.best) })}</span></div>` : ""}`;
}
