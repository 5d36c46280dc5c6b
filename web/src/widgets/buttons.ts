import { html, type TemplateResult } from "lit-html";
import { type Icon, icon } from "./icons";
import { press } from "./press";

type Action = (event: Event) => void;

/** Draws a button with an icon and a label. `look` adds CSS classes. */
export function button(picture: Icon, label: string | TemplateResult, action: Action, look = "") {
  return html`<button type="button" class="button ${look}" ${press(action)}>${icon(picture)}<span>${label}</span></button>`;
}

/** Draws a button that shows only an icon. */
export function roundButton(picture: Icon, label: string, action: Action) {
  return html`<button type="button" class="round" aria-label=${label} title=${label} ${press(action)}>${icon(picture)}</button>`;
}

/** Draws a button that lets the player pick a file, and passes the file to `open`. */
export function fileButton(label: string, accept: string, open: (file: File) => Promise<void>) {
  const chosen = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) await open(file);
    input.value = "";
  };
  return html`<label class="button file">
    ${icon("open")}${label}<input type="file" accept=${accept} @change=${chosen}>
  </label>`;
}

/** Draws the one button that moves a waiting game on. */
export function nextButton(picture: Icon, label: string, action: Action, look = "primary") {
  return html`<button type="button" class="button ${look}" data-action="next" ${press(action)}>${icon(picture)}<span>${label}</span></button>`;
}
