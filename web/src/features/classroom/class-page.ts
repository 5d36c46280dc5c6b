/** A teacher's page for one game: show it, collect its results, and hand it out in other ways. */

import { html } from "lit-html";
import { CLASS_COUNTS } from "../../engine/catalogue";
import type { ClassView, PuzzleView } from "../../engine/view";
import { embedTag, linkTo } from "../../store/address";
import type { ClassChoice } from "../../store/classroom";
import { dayText, t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { copyButton } from "../../widgets/copying";
import { gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { nearFocus } from "../../widgets/near-focus";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";
import { levelChoice } from "../../widgets/switches";
import { classParameters, invitation, summaryOf } from "./invitation";
import { type ResultsBox, resultsBox } from "./results";

/** Another game for which results have been collected. */
export interface EarlierGame {
  view: ClassView;
  day: string;
  /** The number of results. */
  results: number;
  /** Whether a newer release stored the results, so that they cannot be read. */
  isNewer: boolean;
}

interface ClassPage extends Subpage {
  view: ClassView;
  /** The game's puzzles, or undefined until the engine has dealt them. */
  puzzles: PuzzleView[] | undefined;
  results: ResultsBox;
  earlier: EarlierGame[];
  /** Whether the options for the game are unfolded. */
  isChoosing: boolean;
  toggleChoosing(): void;
  choose(change: Partial<ClassChoice>): void;
  dealAgain(): void;
  show(page: "projector" | "maker" | "worksheets"): void;
  play(): void;
  refresh(): void;
}

/**
 * Draws the teacher's page: the game's QR code, its results, other ways to hand it out, and earlier
 * games.
 */
export function classPage(page: ClassPage) {
  const { view, refresh, show } = page;
  const parameters = classParameters(view.game);
  return subpage(
    page,
    t("class"),
    html`<div class="classroom columns for-work">
      <section class="box invitation">
        <h2 class="row"><span class="medal centred place-1">1</span>${t("class.show")}</h2>
        <button type="button" class="button summary" aria-expanded=${page.isChoosing} ${press(page.toggleChoosing)}>
          <span>${summaryOf(view)}</span>${icon("pencil")}
        </button>
        ${page.isChoosing ? gameOptions(page) : ""}
        ${invitation(view)}
        <div class="actions">
          ${button("expand", t("class.project"), () => show("projector"), "primary")}
          ${copyButton(t("share.copy"), linkTo(parameters), refresh)}
        </div>
      </section>
      <div class="loose-stack">
        <p class="on-paper">${[summaryOf(view), view.code].filter(Boolean).join(" · ")}</p>
        ${resultsBox(page.results, page.puzzles, refresh, (given) => page.choose({ given }))}
        <section class="box">
          <h2>${t("class.elsewhere")}</h2>
          <div class="actions">
            ${button("print", t("worksheets"), () => show("worksheets"))}
            ${button("play", t("class.try"), page.play)}
          </div>
          <p>${t("class.embed")}</p>
          <code translate="no">${embedTag(parameters)}</code>
          <div class="actions">${copyButton(t("class.copy-tag"), embedTag(parameters), refresh)}</div>
        </section>
        ${earlierGames(page)}
      </div>
      ${nearFocus(".classroom")}
    </div>`,
  );
}

/**
 * Draws the choice of level and count, a preview of the puzzles, and buttons for other or homemade
 * puzzles.
 */
function gameOptions({ view, puzzles, choose, dealAgain, show }: ClassPage) {
  const counts = CLASS_COUNTS.map((value) => ({ value, label: String(value) }));
  const { level, count } = view;
  // A homemade set has no level. For a dealt game, changing one option keeps the other as shown.
  return html`<div class="class-options loose-stack">
    ${levelChoice(level ?? undefined, (chosen) => choose({ level: chosen, ...(level && { count }) }))}
    ${choice(t("class.count"), counts, level ? count : undefined, (chosen) => choose({ count: chosen, ...(level && { level }) }))}
    <div class="line-up">${puzzles?.map(({ grid, outline }) => outlinePicture(gridNamed(grid), outline))}</div>
    <div class="actions">
      ${button("again", t("class.other"), dealAgain)}
      ${button("pencil", t("class.own"), () => show("maker"))}
    </div>
  </div>`;
}

/** Draws a button for each other game that has results, which switches the page to that game. */
function earlierGames({ earlier, choose }: ClassPage) {
  if (!earlier.length) return "";
  const line = ({ view, day, results, isNewer }: EarlierGame) => {
    const resultsText = isNewer ? t("newer.short") : t("class.results", { count: results });
    const details = [view.code, resultsText, dayText(day)];
    const label = html`${summaryOf(view)} <small>${details.filter(Boolean).join(" · ")}</small>`;
    return html`<li class="flowing-row">${button("table", label, () => choose({ given: view.game }))}</li>`;
  };
  return html`<section class="box">
    <h2>${t("class.earlier")}</h2>
    <ul class="recent stack">${earlier.map(line)}</ul>
  </section>`;
}
