import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface Option<T> {
  value: T;
  label: string;
  picture?: TemplateResult;
}

/** Draws a row of large radio buttons. `look` adds CSS classes. */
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
        ({ value, label, picture }) => html`<label class="centred-row inset">
          <input type="radio" name=${legend} .value=${String(value)} .checked=${live(value === chosen)} @change=${() => choose(value)}>
          ${picture}<span>${label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

export function dropdown<T>(
  label: string,
  options: Option<T>[],
  chosen: T,
  choose: (value: T) => void,
) {
  const change = ({ target }: Event) => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option.value);
  };
  return html`<span class="dropdown"><select aria-label=${label} @change=${change}>
    ${options.map(({ value, label }) => html`<option .selected=${live(value === chosen)}>${label}</option>`)}
  </select></span>`;
}

/** Draws an on-off switch with its label. */
export function toggle(label: string | TemplateResult, on: boolean, set: (on: boolean) => void) {
  return html`<label class="toggle row">
    <input class="switch" type="checkbox" role="switch" .checked=${live(on)} @change=${() => set(!on)}>${label}
  </label>`;
}
