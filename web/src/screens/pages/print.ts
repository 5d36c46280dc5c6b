/** Boards and tiles on paper. The engine draws the sheets; the browser prints them. */

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { PRINT_COUNTS, USUAL_LEVEL } from "../../engine/catalogue";
import type { Request } from "../../engine/requests";
import { linkToPage } from "../../platform/address";
import { isFramed } from "../../platform/host-page";
import { randomWord } from "../../platform/random";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { note } from "../../widgets/note";
import { type Subpage, subpage } from "../../widgets/subpage";
import { levelChoice } from "../../widgets/switches";

const PAPERS = [
  { value: "a4" as const, label: "A4" },
  { value: "letter" as const, label: "Letter" },
];

type Order = Omit<Extract<Request, { op: "print" }>, "op">;

interface PrintPage extends Subpage {
  /** Gives nothing if the engine could not answer. */
  draw(order: Order): Promise<string[] | undefined>;
  redraw(): void;
}

const usesLetter = /-(US|CA|MX)$/.test(navigator.language);
let order: Omit<Order, "words"> = {
  seed: randomWord(),
  level: USUAL_LEVEL,
  count: 4,
  paper: usesLetter ? "letter" : "a4",
};
let drawn: { key: string; sheets: string[] } = { key: "", sheets: [] };
/** A sandbox refuses to print without a word, which leaves this at "asked". */
let printing: "no" | "when-drawn" | "asked" = "no";

addEventListener("beforeprint", () => {
  printing = "no";
});

export function printPage(page: PrintPage) {
  void drawSheets(page);
  const change = (part: Partial<Order>) => {
    order = { ...order, ...part };
    page.redraw();
  };
  const counts = PRINT_COUNTS.map((value) => ({ value, label: String(value) }));
  return subpage(
    page,
    t("print"),
    html`
      <div class="sheet">
        <div>${levelChoice(order.level, (level) => change({ level }))}</div>
        <div>
          ${choice(t("print.boards"), counts, order.count, (count) => change({ count }))}
          ${choice(t("print.paper"), PAPERS, order.paper, (paper) => change({ paper }))}
        </div>
      </div>
      <div class="actions">
        ${button("print", t("print"), () => printWhenDrawn(page), "primary")}
        ${button("again", t("print.other"), () => change({ seed: randomWord() }))}
      </div>
      ${printing === "when-drawn" ? note("hourglass", t("print.drawing")) : ""}
      ${printing === "asked" && isFramed ? note("print", t("note.frame-print", { address: linkToPage("print") })) : ""}
      ${page.status}
      <div class="previews" aria-hidden="true" translate="no">${sheets()}</div>`,
  );
}

function printWhenDrawn(page: PrintPage): void {
  printing = drawn.sheets.length ? "asked" : "when-drawn";
  if (printing === "asked") print();
  page.redraw();
}

/** The engine has escaped every word in them. */
function sheets() {
  return drawn.sheets.map((sheet) => unsafeHTML(sheet));
}

async function drawSheets(page: PrintPage): Promise<void> {
  const words = {
    board: t("print.board"),
    tiles: t("print.tiles"),
    answers: t("print.answers"),
    level: t(`level.${order.level}`),
    scale: t("print.scale"),
  };
  const request = { ...order, words };
  const key = JSON.stringify(request);
  if (key === drawn.key) return;
  drawn = { key, sheets: [] };
  const pages = await page.draw(request);
  if (key !== drawn.key) return;
  drawn = { key: pages ? key : "", sheets: pages ?? [] };
  const paper = document.getElementById("paper") as HTMLElement;
  paper.className = order.paper;
  render(sheets(), paper);
  const isStillWanted = printing === "when-drawn" && document.querySelector(".previews");
  printing = "no";
  if (isStillWanted) printWhenDrawn(page);
  else page.redraw();
}
