/** The page that asks whom some recovered results belong to. */

import { html } from "lit-html";
import type { FoundRecords } from "../../engine/view";
import type { Person } from "../../store/people";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { head } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { icon } from "../../widgets/icons";
import { type Subpage, subpage } from "../../widgets/subpage";

interface FoundPage extends Subpage {
  results: FoundRecords;
  people: Person[];
  chosen: Person | undefined;
  choose(id: string): void;
  giveTo(person: Person): void;
  /** Says that the results are nobody's, so that the question is not asked again. */
  disown(): void;
}

const COUNTS = [
  ["stops", "map"],
  ["days", "calendar"],
  ["bests", "crown"],
  ["matches", "hotseat"],
] as const;

/**
 * Draws what the results hold, the choice of a person, and the button that gives the results to
 * them or to nobody.
 */
export function foundPage(page: FoundPage) {
  const { results, people, chosen } = page;
  const counts = COUNTS.filter(([name]) => results[name]).map(
    ([name, picture]) =>
      html`<span>${icon(picture)}${t(`loss.${name}`, { count: results[name] })}</span>`,
  );
  const options = people.map((person) => ({
    value: person.id,
    label: displayName(person),
    picture: head(person.animal),
  }));
  const give = (person: Person) =>
    button(
      "check",
      t("found.give", { name: displayName(person) }),
      () => page.giveTo(person),
      "primary",
    );
  return subpage(
    page,
    t("found.title"),
    html`<section class="box">
        <p>${t("found.about")}</p>
        <div class="badges">${counts}</div>
        ${choice(t("found.whose"), options, chosen?.id, page.choose, "tall")}
      </section>
      <div class="actions launch">
        ${chosen ? give(chosen) : button("close", t("found.nobody"), page.disown, "quiet")}
      </div>`,
  );
}
