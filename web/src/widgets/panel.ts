import { html, type TemplateResult } from "lit-html";

/** Draws content as a column in the middle of the available room. */
export function panel(content: TemplateResult, look = "") {
  return html`<section class="panel column ${look}">${content}</section>`;
}
