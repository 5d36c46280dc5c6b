import { html } from "lit-html";
import { type Key, wordsOn } from "../text/text";
import { hasLayers } from "./grid";

const KEYS: [string, Key][] = [
  ["Tab", "keys.choose"],
  ["← ↑ ↓ →", "keys.move"],
  ["Enter", "keys.drop"],
  ["R", "keys.turn"],
  ["F", "keys.flip"],
  ["⌫", "keys.stow"],
  ["P", "pause"],
];

/** Draws the list of keys and what each does on a grid. */
export function keyList(withHint: boolean, grid = "") {
  const keys = [...KEYS];
  if (hasLayers(grid)) keys.push(["L", "keys.look"]);
  if (withHint) keys.push(["H", "hint"]);
  return html`<ul class="keys flowing-row">${keys.map(([key, text]) => html`<li><kbd>${key}</kbd>${wordsOn(grid, text)}</li>`)}</ul>`;
}
