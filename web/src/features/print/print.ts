/** The page that prints boards and tiles on paper. */

import { html } from "lit-html";
import type { RequestFor } from "../../engine/asking";
import { PRINT_COUNTS, USUAL_LEVEL } from "../../engine/catalogue";
import { randomWord } from "../../platform/random";
import { linkToPage } from "../../store/address";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { USUAL_GRID } from "../../widgets/grid";
import { FLAT_GRIDS, gridChoice } from "../../widgets/grid-choice";
import { paper, paperChoice, printout } from "../../widgets/printout";
import { type Subpage, subpage } from "../../widgets/subpage";
import { levelChoice } from "../../widgets/switches";

interface PrintPage extends Subpage {
  sheets: string[] | undefined;
  refresh(): void;
}

/** What to print. The choices last until the page is reloaded. */
let choices = { seed: randomWord(), level: USUAL_LEVEL, grid: USUAL_GRID.name, count: 4 };

/** Returns the engine request for the chosen sheets, with the translated texts to print on them. */
export function printRequest(): RequestFor<"print"> {
  const words = {
    board: t("print.board"),
    tiles: t("print.tiles"),
    answers: t("print.answers"),
    level: t(`level.${choices.level}`),
    scale: t("print.scale"),
  };
  const usual = { tiles: null, cell: null, layers: null, twist: "none", cut_outs: true };
  return { op: "print", ...choices, ...usual, paper, words };
}

/** Draws the choice of level, grid, number of boards and paper, above a preview of the sheets. */
export function printPage(page: PrintPage) {
  const change = (part: Partial<typeof choices>) => {
    choices = { ...choices, ...part };
    page.refresh();
  };
  const counts = PRINT_COUNTS.map((value) => ({ value, label: String(value) }));
  const otherBoardsButton = button("again", t("print.other"), () => change({ seed: randomWord() }));
  return subpage(
    page,
    t("print"),
    html`
      <div class="sheet columns">
        <div class="loose-stack">
          ${levelChoice(choices.level, (level) => change({ level }))}
          ${gridChoice(FLAT_GRIDS, choices.grid, (grid) => change({ grid }))}
        </div>
        <div class="loose-stack">
          ${choice(t("print.boards"), counts, choices.count, (count) => change({ count }))}
          ${paperChoice(page.refresh)}
        </div>
      </div>
      ${printout({ ...page, address: linkToPage("print") }, otherBoardsButton)}`,
  );
}
