import { html } from "lit-html";
import { type Key, t } from "../text/text";

const KEYS: [string, Key][] = [
  ["Tab", "keys.choose"],
  ["← ↑ ↓ →", "keys.move"],
  ["Enter", "keys.drop"],
  ["R", "keys.turn"],
  ["F", "keys.flip"],
  ["⌫", "keys.stow"],
  ["P", "pause"],
];

/** Draws the list of keys and what each does. */
export function keyList(withHint: boolean) {
  const keys: [string, Key][] = withHint ? [...KEYS, ["H", "hint"]] : KEYS;
  return html`<ul class="keys flowing-row">${keys.map(([key, text]) => html`<li><kbd>${key}</kbd>${t(text)}</li>`)}</ul>`;
}
