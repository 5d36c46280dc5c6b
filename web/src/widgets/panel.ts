import { html, type TemplateResult } from "lit-html";

/** A column of content in the middle of the room that it has. */
export function panel(content: TemplateResult, look = "") {
  return html`<section class="panel column ${look}">${content}</section>`;
}
