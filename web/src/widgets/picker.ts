import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** One of the games that a page offers as pictures. `option` is a control of its own. */
export function pickerCard(
  name: string,
  isChosen: boolean,
  choose: () => void,
  content: TemplateResult,
  option?: TemplateResult,
) {
  return html`<div class="form-card column edged">
    <label class="column">
      <input type="radio" name="form" aria-label=${name} .checked=${live(isChosen)} @change=${choose}>
      <strong>${name}</strong>${content}
    </label>${option}
  </div>`;
}
