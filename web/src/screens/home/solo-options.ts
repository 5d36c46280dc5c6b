/** The menu's choices for one player. */

import { html } from "lit-html";
import type { FormEntry } from "../../engine/catalogue";
import type { RecordsView } from "../../engine/view";
import { MENU_FORMS, type MenuChoices, oneOf } from "../../platform/menu-choices";
import { lengthText, resultText, t, wordsFor } from "../../text/text";
import { badge } from "../../widgets/badges";
import { choice } from "../../widgets/choice";
import { icon, namedIcon } from "../../widgets/icons";
import { levelChoice } from "../../widgets/switches";
import type { Edit } from "./players";

export function soloOptions(choices: MenuChoices, edit: Edit, records: RecordsView | null) {
  const forms = MENU_FORMS.map((form) => ({
    value: form.name,
    label: wordsFor(`form.${form.name}`),
    picture: namedIcon(form.icon),
  }));
  const chosen = MENU_FORMS.find(({ name }) => name === choices.form) as FormEntry;
  return html`
    <div>${choice(t("menu.form"), forms, chosen.name, (form) => edit({ form }), "tall square")}</div>
    <div>${chosen.lengths.length ? levelAndLength(chosen, choices, edit, records) : about(chosen, records)}</div>`;
}

function about({ name }: FormEntry, records: RecordsView | null) {
  return html`<div class="about">
    <p>${wordsFor(`about.${name}`)}</p>
    <div class="badges">${records?.standings[name]?.map(badge)}</div>
  </div>`;
}

function levelAndLength(
  form: FormEntry,
  choices: MenuChoices,
  edit: Edit,
  records: RecordsView | null,
) {
  const { soloLevel } = choices;
  const length = oneOf(form.lengths, choices.length);
  const lengths = form.lengths.map((value) => ({ value, label: lengthText(form, value) }));
  const record = records?.tables.find(
    (table) => table.form === form.name && table.length === length && table.level === soloLevel,
  );
  return html`
    ${levelChoice(soloLevel, (level) => edit({ soloLevel: level }))}
    ${choice(t("menu.length"), lengths, length, (value) => edit({ length: value }))}
    ${record ? html`<div class="badges"><span>${icon("crown")}${t("records.best", { result: resultText(record.measure, record.best) })}</span></div>` : ""}`;
}
