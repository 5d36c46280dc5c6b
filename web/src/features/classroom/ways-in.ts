/** The entry pages: the teachers' menu, and the page on which a pupil enters a code. */

import { html, type TemplateResult } from "lit-html";
import { t } from "../../text/text";
import { mosaic } from "../../widgets/artwork";
import { type CodeEntry, codeField } from "../../widgets/code-field";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";

type TeachersPage = "class" | "maker";

/** Draws the teachers' menu, which leads to the class game and the puzzle maker. */
export function teachersPage(page: Subpage, show: (page: TeachersPage) => void) {
  const wayTo = (name: TeachersPage, picture: TemplateResult) =>
    html`<button type="button" class="door stack ${name}" ${press(() => show(name))}>
      ${picture}<b>${t(name)}</b> <span>${t(`about.${name}`)}</span>
    </button>`;
  return subpage(
    page,
    t("teachers"),
    html`
      <nav class="school-doors columns">
        ${wayTo("class", icon("qr"))}${wayTo("maker", mosaic(["aax.", "abbx", "xbbx"]))}
      </nav>
      <p class="small-print">${t("teachers.private")}</p>`,
  );
}

interface JoinPage extends Subpage {
  entry: CodeEntry;
  take(code: string): Promise<boolean>;
  refresh(): void;
}

/** Draws the field in which a pupil types or scans a game's code. */
export function joinPage(page: JoinPage) {
  const field = codeField({ ...page, label: t("join.label"), example: "•••-•••" });
  return subpage(page, t("join"), html`<section class="box join">${field}${page.status}</section>`);
}
