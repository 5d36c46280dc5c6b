import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface Option<T> {
  value: T;
  label: string;
  picture?: TemplateResult;
}

/** A row of large radio buttons. */
export function choice<T>(
  legend: string,
  options: Option<T>[],
  chosen: T | undefined,
  choose: (value: T) => void,
  look = "",
) {
  return html`<fieldset class="choice ${look}">
    <legend>${legend}</legend>
    <div>
      ${options.map(
        ({ value, label, picture }) => html`<label>
          <input type="radio" name=${legend} .value=${String(value)} .checked=${live(value === chosen)} @change=${() => choose(value)}>
          ${picture}<span>${label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}
