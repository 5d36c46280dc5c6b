import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** Draws one game of several as a large radio button. `option` is a separate control below it. */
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

/** Draws a card's picture with a building beside or above it, or by itself if there is no building. */
export function withBuilding(picture: TemplateResult, building: TemplateResult | undefined) {
  if (!building) return picture;
  return html`<div class="form-picture wrapping-row with-building" aria-hidden="true">
    <div class="form-picture centred-row">${building}</div>${picture}
  </div>`;
}
