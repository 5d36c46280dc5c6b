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
  /** The sheets as SVG text, or undefined while the engine draws them. */
  sheets: string[] | undefined;
  /** Where to print instead, if a frame does not allow it. */
  address: string;
  refresh(): void;
}

export let paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
/** How far a request to print has got. A sandbox refuses silently, which leaves this at "asked". */
let printing: "no" | "when-drawn" | "asked" = "no";

addEventListener("beforeprint", () => {
  printing = "no";
});

export function paperChoice(refresh: () => void) {
  return choice(t("print.paper"), PAPERS, paper, (chosen) => {
    paper = chosen;
    refresh();
  });
}

/**
 * Puts the sheets where the printer finds them, and prints if Print was pressed before they came.
 */
export function preparePrintout(sheets: string[] | undefined, refresh: () => void): void {
  const hidden = document.getElementById("paper") as HTMLElement;
  hidden.className = sheets ? paper : "";
  render(pictures(sheets), hidden);
  // A press of Print on an earlier visit to the page no longer counts.
  if (!document.querySelector(".previews")) printing = "no";
  if (printing === "when-drawn" && sheets) {
    printing = "no";
    setTimeout(printWhenDrawn, 0, { sheets, refresh });
  }
}

/** Returns the sheets as markup. That is safe because the engine has escaped every word in them. */
function pictures(sheets: string[] = []) {
  return sheets.map((sheet) => unsafeHTML(sheet));
}

/** Draws the Print button, any note on how printing went, and previews of the sheets. */
export function printout(page: Printout, otherActions: TemplateResult | "" = "") {
  return html`
    <div class="actions">
      ${button("print", t("print"), () => printWhenDrawn(page), "primary")}${otherActions}
    </div>
    ${printing === "when-drawn" ? note("hourglass", t("print.drawing")) : ""}
    ${printing === "asked" && isFramed ? note("print", t("note.frame-print", { address: page.address })) : ""}
    ${page.status}
    <div class="previews gallery" aria-hidden="true" translate="no">${pictures(page.sheets)}</div>`;
}

/** Opens the print dialog, or remembers to do so once the sheets have been drawn. */
function printWhenDrawn(page: Pick<Printout, "sheets" | "refresh">): void {
  printing = page.sheets ? "asked" : "when-drawn";
  if (page.sheets) print();
  page.refresh();
}
