/** Boards and tiles on paper. The engine draws the sheets; the browser prints them. */

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { App } from "../app";
import type { PrintOrder } from "../engine/requests";
import { randomWord } from "../platform/address";
import { isFramed } from "../platform/host-page";
import { t } from "../text/text";
import { button } from "../widgets/buttons";
import { choice } from "../widgets/choice";
import { note } from "../widgets/note";
import { levelChoice } from "./solo-options";
import { subpage } from "./subpage";

const PAPERS = [
  { value: "a4" as const, label: "A4" },
  { value: "letter" as const, label: "Letter" },
];
const COUNTS = [2, 4, 8, 12];

const usesLetter = /-(US|CA|MX)$/.test(navigator.language);
let order: PrintOrder = {
  seed: randomWord(),
  level: "easy",
  count: 4,
  paper: usesLetter ? "letter" : "a4",
};
let drawn: { key: string; sheets: string[] } = { key: "", sheets: [] };

export function printPage(app: App) {
  void drawSheets(app);
  const change = (part: Partial<PrintOrder>) => {
    order = { ...order, ...part };
    app.draw();
  };
  const counts = COUNTS.map((value) => ({ value, label: String(value) }));
  return subpage(
    app,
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
        ${button("print", t("print"), () => drawn.sheets.length && print(), "primary")}
        ${button("again", t("print.other"), () => change({ seed: randomWord() }))}
      </div>
      ${isFramed ? note("print", t("note.frame-print")) : ""}
      ${app.lobby.status}
      <div class="previews" aria-hidden="true" translate="no">${sheets()}</div>`,
  );
}

/** The engine has escaped every word in them. */
function sheets() {
  return drawn.sheets.map((sheet) => unsafeHTML(sheet));
}

async function drawSheets(app: App): Promise<void> {
  const words = {
    board: t("print.board"),
    tiles: t("print.tiles"),
    answers: t("print.answers"),
    level: t(`level.${order.level}`),
    scale: t("print.scale"),
  };
  const request = { op: "print" as const, ...order, words };
  const key = JSON.stringify(request);
  if (key === drawn.key) return;
  drawn = { key, sheets: [] };
  const reply = await app.director.ask(request);
  if (key !== drawn.key) return;
  drawn = { key: reply.sheets ? key : "", sheets: reply.sheets ?? [] };
  const paper = document.getElementById("paper") as HTMLElement;
  paper.className = order.paper;
  render(sheets(), paper);
  app.draw();
}
