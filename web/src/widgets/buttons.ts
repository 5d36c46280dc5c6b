import { html, type TemplateResult } from "lit-html";
import { type Icon, icon } from "./icons";
import { press } from "./press";

type Action = (event: Event) => void;

export function button(picture: Icon, label: string | TemplateResult, action: Action, look = "") {
  return html`<button type="button" class="button ${look}" ${press(action)}>${icon(picture)}<span>${label}</span></button>`;
}

export function roundButton(picture: Icon, label: string, action: Action) {
  return html`<button type="button" class="round" aria-label=${label} title=${label} ${press(action)}>${icon(picture)}</button>`;
}

/** The one button that moves a waiting game on. */
export function nextButton(picture: Icon, label: string, action: Action) {
  return html`<button type="button" class="button primary" data-action="next" ${press(action)}>${icon(picture)}<span>${label}</span></button>`;
}
