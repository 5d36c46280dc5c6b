import { html } from "lit-html";
import { note } from "./note";
import { type Subpage, subpage } from "./subpage";

/** In place of a page whose work a later release has stored. */
export function newerPage(page: Subpage, title: string, words: string) {
  return subpage(page, title, html`<div class="box">${note("install", words)}</div>`);
}
