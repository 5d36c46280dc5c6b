import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** One of the games that a page offers as pictures. */
export function pickerCard(
  name: string,
  isChosen: boolean,
  choose: () => void,
  content: TemplateResult,
) {
  return html`<div class="form-card edged">
    <input type="radio" name="form" aria-label=${name} .checked=${live(isChosen)} @change=${choose}>
    <h2>${name}</h2>${content}
  </div>`;
}
