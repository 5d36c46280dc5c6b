/** Sheets that the engine draws and the browser prints. */

import { html, render, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { isFramed } from "../platform/host-page";
import { t } from "../text/text";
import { button } from "./buttons";
import { choice } from "./choice";
import { note } from "./note";
import type { Subpage } from "./subpage";

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

export interface Printout extends Subpage {
  /** Undefined while they are being drawn. */
  sheets: string[] | undefined;
  /** Where to print instead, if a frame does not allow it. */
  address: string;
  redraw(): void;
}

export let paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
/** A sandbox refuses to print without a word, which leaves this at "asked". */
let printing: "no" | "when-drawn" | "asked" = "no";

addEventListener("beforeprint", () => {
  printing = "no";
});

export function paperChoice(redraw: () => void) {
  return choice(t("print.paper"), PAPERS, paper, (chosen) => {
    paper = chosen;
    redraw();
  });
}

export function printout(page: Printout, otherActions: TemplateResult | "" = "") {
  // The engine has escaped every word in them.
  const sheets = (page.sheets ?? []).map((sheet) => unsafeHTML(sheet));
  const hidden = document.getElementById("paper") as HTMLElement;
  hidden.className = page.sheets ? paper : "";
  render(sheets, hidden);
  // A wish from an earlier visit to the page has lapsed.
  if (!document.querySelector(".previews")) printing = "no";
  if (printing === "when-drawn" && page.sheets) {
    printing = "no";
    setTimeout(printWhenDrawn, 0, page);
  }
  return html`
    <div class="actions">
      ${button("print", t("print"), () => printWhenDrawn(page), "primary")}${otherActions}
    </div>
    ${printing === "when-drawn" ? note("hourglass", t("print.drawing")) : ""}
    ${printing === "asked" && isFramed ? note("print", t("note.frame-print", { address: page.address })) : ""}
    ${page.status}
    <div class="previews" aria-hidden="true" translate="no">${sheets}</div>`;
}

function printWhenDrawn(page: Printout): void {
  printing = page.sheets ? "asked" : "when-drawn";
  if (page.sheets) print();
  page.redraw();
}
