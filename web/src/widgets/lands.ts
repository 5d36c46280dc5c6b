import { html } from "lit-html";
import type { JourneyView } from "../engine/view";
import { wordsFor } from "../text/text";
import { tilesPicture } from "./artwork";
import { css } from "./css";
import { press } from "./press";

export function landName(index: number): string {
  return wordsFor(`land.${index + 1}`);
}

/** Draws a button for each land of the journey, filled by how much of the land is solved. */
export function landStrip({ lands }: JourneyView, travel: (stop: number) => void, shown?: number) {
  return html`<div class="lands">${lands.map(
    ({ first, tiles, share }, index) =>
      html`<button type="button" class=${share ? "begun" : ""} aria-label=${landName(index)} aria-current=${index === shown} ${css({ "--share": share })} ${press(() => travel(first))}>${tilesPicture(tiles)}</button>`,
  )}</div>`;
}
