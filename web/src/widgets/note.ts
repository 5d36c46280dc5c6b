import { html } from "lit-html";
import { type Icon, icon } from "./icons";

/** Something to know. It takes room of its own, so it covers nothing. */
export function note(picture: Icon, text: string) {
  return html`<p class="note row" role="note">${icon(picture)}<span>${text}</span></p>`;
}
