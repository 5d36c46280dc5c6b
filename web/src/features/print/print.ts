/** Boards and tiles on paper. */

import { html } from "lit-html";
import type { RequestFor } from "../../engine/asking";
import { PRINT_COUNTS, USUAL_LEVEL } from "../../engine/catalogue";
import { randomWord } from "../../platform/random";
import { linkToPage } from "../../store/address";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { USUAL_GRID } from "../../widgets/grid";
import { gridChoice } from "../../widgets/grid-choice";
import { paper, paperChoice, printout } from "../../widgets/printout";
import { type Subpage, subpage } from "../../widgets/subpage";
import { levelChoice } from "../../widgets/switches";

interface PrintPage extends Subpage {
  sheets: string[] | undefined;
  refresh(): void;
}

let order = { seed: randomWord(), level: USUAL_LEVEL, grid: USUAL_GRID.name, count: 4 };

export function printRequest(): RequestFor<"print"> {
  const words = {
    board: t("print.board"),
    tiles: t("print.tiles"),
    answers: t("print.answers"),
    level: t(`level.${order.level}`),
    scale: t("print.scale"),
  };
  return { op: "print", ...order, paper, words };
}

export function printPage(page: PrintPage) {
  const change = (part: Partial<typeof order>) => {
    order = { ...order, ...part };
    page.refresh();
  };
  const counts = PRINT_COUNTS.map((value) => ({ value, label: String(value) }));
  const others = button("again", t("print.other"), () => change({ seed: randomWord() }));
  return subpage(
    page,
    t("print"),
    html`
      <div class="sheet">
        <div>
          ${levelChoice(order.level, (level) => change({ level }))}
          ${gridChoice(order.grid, (grid) => change({ grid }))}
        </div>
        <div>
          ${choice(t("print.boards"), counts, order.count, (count) => change({ count }))}
          ${paperChoice(page.refresh)}
        </div>
      </div>
      ${printout({ ...page, address: linkToPage("print") }, others)}`,
  );
}
