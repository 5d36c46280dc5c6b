import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_NAME } from "../engine/catalogue";

/**
 * Draws the field for a player's name. `standIn` shows while it is empty, and Done closes a phone's
 * keyboard.
 */
export function nameField(name: string, standIn: string, rename: (name: string) => void) {
  return html`<input
    type="text"
    dir="auto"
    maxlength=${MAX_NAME}
    autocomplete="off"
    enterkeyhint="done"
    placeholder=${standIn}
    .value=${live(name)}
    @input=${({ target }: Event) => rename((target as HTMLInputElement).value)}
    @change=${({ target }: Event) => (target as HTMLInputElement).blur()}
  >`;
}
