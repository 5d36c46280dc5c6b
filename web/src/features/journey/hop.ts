/** The player's animal hops from a solved stop to the next one, or further after a ruby. */

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { css } from "../../widgets/css";

/** Draws a stone for each of these stops, and the animal hopping from the first to the last. */
export function hop(stops: number[], animal: TemplateResult) {
  return html`<div class="hop" aria-hidden="true" ${css({ "--hops": stops.length - 1 })}>
    <div class="hopper">${animal}</div>
    <ol>${stops.map((stop) => html`<li class="centred">${stop}</li>`)}</ol>
  </div>`;
}

/** Ends the animations inside the element that was tapped, such as the hop. */
export function endAnimations({ currentTarget }: Event): void {
  for (const animation of (currentTarget as Element).getAnimations({ subtree: true })) {
    const isEndless = animation.effect?.getTiming().iterations === Infinity;
    if (!isEndless) animation.finish();
  }
}
