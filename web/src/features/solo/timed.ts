/** The choice of a run against the clock. */

import { html } from "lit-html";
import type { RecordsView } from "../../engine/view";
import { TIMED_FORMS, timedChoice } from "../../play/line-up";
import type { Person } from "../../store/people";
import { twistIn } from "../../store/settings";
import { lengthText, recordText, t, wordsFor } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { gridChoice } from "../../widgets/grid-choice";
import { icon, namedIcon } from "../../widgets/icons";
import { type Subpage, subpage } from "../../widgets/subpage";
import { levelChoice } from "../../widgets/switches";
import { twistChoice } from "../../widgets/twists";

interface TimedPage extends Subpage {
  person: Person;
  records: RecordsView | undefined;
  edit(change: Partial<Person>): void;
  play(): void;
}

export function timedPage(page: TimedPage) {
  const { person, records, edit, play } = page;
  const { form, length, level, twist, grid } = timedChoice(person);
  const forms = TIMED_FORMS.map((each) => ({
    value: each.name,
    label: wordsFor(`form.${each.name}`),
    picture: namedIcon(each.icon),
  }));
  const lengths = form.lengths.map((value) => ({ value, label: lengthText(form, value) }));
  const record = records?.tables.find(
    (table) =>
      table.form === form.name &&
      table.length === length &&
      table.level === level &&
      table.grid === grid &&
      twistIn(table.twist?.name) === twist,
  );
  return subpage(
    page,
    t("way.timed"),
    html`
      <div class="sheet">
        <div>
          ${choice(t("menu.form"), forms, form.name, (name) => edit({ form: name }), "tall")}
          ${lengths.length > 1 ? choice(t("menu.length"), lengths, length, (value) => edit({ length: value })) : ""}
          ${form.takes_grid ? gridChoice(grid, (chosen) => edit({ grid: chosen })) : ""}
        </div>
        <div>
          ${levelChoice(level, (solo_level) => edit({ solo_level }))}
          ${form.takes_twist ? twistChoice(twist, (chosen) => edit({ twist: chosen })) : ""}
          ${record ? html`<div class="badges"><span>${icon("crown")}${t("records.best", { result: recordText(record) })}</span></div>` : ""}
        </div>
      </div>
      <div class="actions launch">${button("play", t("menu.play"), play, "primary")}</div>`,
  );
}
