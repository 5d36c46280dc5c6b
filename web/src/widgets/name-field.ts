import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { MAX_NAME } from "../engine/catalogue";

/** `standIn` is what the player is called without one. Done puts a phone's keyboard away. */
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
