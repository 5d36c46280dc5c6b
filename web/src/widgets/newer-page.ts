import { html } from "lit-html";
import { note } from "./note";
import { type Subpage, subpage } from "./subpage";

/** Draws a note in place of a page whose data a later release has stored. */
export function newerPage(page: Subpage, title: string, words: string) {
  return subpage(page, title, html`<div class="box">${note("install", words)}</div>`);
}
