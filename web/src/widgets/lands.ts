import { html } from "lit-html";
import type { JourneyView } from "../engine/view";
import { wordsFor } from "../text/text";
import { css } from "./css";
import { landPicture } from "./landscape";
import { press } from "./press";

export function landName(index: number): string {
  return wordsFor(`land.${index + 1}`);
}

/** Draws a picture of each land as a button, with a bar for how much of the land is solved. */
export function landStrip({ lands }: JourneyView, travel: (stop: number) => void, shown?: number) {
  return html`<div class="lands">${lands.map(
    ({ first, share }, index) =>
      html`<button type="button" class=${share ? "begun" : ""} aria-label=${landName(index)} aria-current=${index === shown} ${css({ "--share": share })} ${press(() => travel(first))}>${landPicture(index)}</button>`,
  )}</div>`;
}
