import { html } from "lit-html";
import { type Icon, icon } from "./icons";

/** Draws a line of information with an icon. It takes room of its own, so it covers nothing. */
export function note(picture: Icon, text: string) {
  return html`<p class="note row" role="note">${icon(picture)}<span>${text}</span></p>`;
}
