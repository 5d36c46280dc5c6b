/** The rules on one illustrated page. */

import { html } from "lit-html";
import { GEM_VALUES, SCORINGS, type ScoringEntry } from "../../engine/catalogue";
import type { Gem } from "../../engine/view";
import { blockCode } from "../../play/block-code";
import type { Subject } from "../../play/newcomers";
import { t } from "../../text/text";
import { mosaic } from "../../widgets/artwork";
import { button } from "../../widgets/buttons";
import { rolledDie } from "../../widgets/die";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { keyList } from "../../widgets/key-list";
import { solvingSteps, step } from "../../widgets/rule-steps";
import { medal } from "../../widgets/scores";
import { type Subpage, subpage } from "../../widgets/subpage";

/**
 * Draws the rules as illustrated steps, with tips, the keys, and a button that starts the lesson.
 */
export function rulesPage(page: Subpage & { teach(subject: Subject): void }) {
  const arrow = icon("next");
  return subpage(
    page,
    t("how"),
    html`
      <div class="actions">${button("hand", t("lesson"), () => page.teach("tiles"), "primary")}</div>
      <ol class="rules columns">
        ${step("rules.roll", html`${rolledDie("sun")}${arrow}${mosaic(["aa.bb.cc", "a...b.cc", "a...b..."])}`)}
        ${solvingSteps()}
        ${SCORINGS.map((scoring) => step(`rules.${scoring.name}`, prizeTable(scoring)))}
        ${step("rules.points", html`${Object.entries(GEM_VALUES).map(([kind, points]) => html`<span class="worth">${gem(kind as Gem)}${points}</span>`)}`)}
      </ol>
      ${blockRules(() => page.teach("blocks"))}
      <section class="box"><h2>${t("rules.faster")}</h2><p>${t("rules.faster.how")}</p></section>
      <section class="box"><h2>${t("rules.tapping")}</h2><p>${t("rules.tapping.how")}</p></section>
      <section class="box"><h2>${t("keys")}</h2>${keyList(true)}</section>`,
  );
}

/** Draws what is different with blocks, and the button that starts their lesson. */
function blockRules(teach: () => void) {
  return html`
    <div class="actions"><h2>${t("grid.blocks")}</h2>${button("layers", t("rules.blocks.lesson"), teach)}</div>
    <ol class="rules columns">${blockCode.module?.solvingSteps()}</ol>`;
}

/** Draws each place's medal with the gems that the place wins under this scoring. */
function prizeTable({ awards }: ScoringEntry) {
  return html`${awards.map(
    (won, index) =>
      html`<span>${medal(index + 1)}${won.map((award) => (award.gem ? gem(award.gem) : icon(award.source === "bag" ? "bag" : "question")))}</span>`,
  )}`;
}
