/** Sheets that the engine draws and the browser prints. */

import { html, render } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { isFramed } from "../platform/host-page";
import { keepPaper, keptPaper } from "../store/box";
import { t } from "../text/text";
import { button } from "./buttons";
import { dropdown } from "./choice";
import { note } from "./note";

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

export interface Printout {
  /** Names what is printed. A waiting press of Print does not carry over to another subject. */
  subject: string;
  /** The sheets as SVG text, or undefined while the engine draws them. */
  sheets: string[] | undefined;
  /** Whether the sheets are for real tiles, and so must not shrink to fit a browser's margins. */
  isTrueSize: boolean;
}

/** What the browser would print now. */
let prepared: Printout | undefined;
/** How far a request to print has got. A sandbox refuses silently, which leaves this at "asked". */
let printing: "no" | "when-drawn" | "asked" = "no";

addEventListener("beforeprint", () => {
  printing = "no";
});

/** Returns the paper that was last chosen, or else the usual paper of the browser's country. */
export function chosenPaper(): string {
  return keptPaper() ?? (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
}

export function paperChoice(refresh: () => void) {
  return dropdown(t("print.paper"), PAPERS, chosenPaper(), (chosen) => {
    keepPaper(chosen);
    refresh();
  });
}

/**
 * Puts the sheets where the printer finds them, and prints if Print was pressed before they came.
 * The browser prints them only while the screen has an element with the class `previews`.
 */
export function preparePrintout(printout: Printout, refresh: () => void): void {
  const { subject, sheets, isTrueSize } = printout;
  const hidden = document.getElementById("paper") as HTMLElement;
  hidden.className = sheets ? chosenPaper() : "";
  hidden.classList.toggle("true-size", isTrueSize);
  const pages = sheets?.map((sheet) => html`<div>${sheetPicture(sheet)}</div>`);
  render(pages, hidden);
  // A press of Print on an earlier visit to the page no longer counts.
  if (subject !== prepared?.subject || !document.querySelector(".previews")) printing = "no";
  prepared = printout;
  if (printing === "when-drawn" && sheets) {
    printing = "no";
    setTimeout(printWhenDrawn, 0, refresh);
  }
}

/** Returns a sheet as markup. That is safe because the engine has escaped every word in it. */
export function sheetPicture(sheet: string) {
  return unsafeHTML(sheet);
}

export function printButton(refresh: () => void) {
  return button("print", t("print"), () => printWhenDrawn(refresh), "primary");
}

/** Draws a note if printing has to wait, or if a frame forbids it. `address` is outside the frame. */
export function printingNote(address: string) {
  if (printing === "when-drawn") return note("hourglass", t("print.drawing"));
  return printing === "asked" && isFramed ? note("print", t("note.frame-print", { address })) : "";
}

/** Opens the print dialog, or remembers to do so once the sheets have been drawn. */
function printWhenDrawn(refresh: () => void): void {
  printing = prepared?.sheets ? "asked" : "when-drawn";
  if (prepared?.sheets) print();
  refresh();
}
