/** The outlines of today's puzzles. */

import { html } from "lit-html";
import { TIERS } from "../../engine/catalogue";
import type { CardView, OutlineView } from "../../engine/view";
import { today } from "../../platform/calendar";
import { css } from "../../widgets/css";
import { dayOutline } from "../../widgets/day-outline";

/**
 * Returns a request for each of today's outlines, or none until the card has said which size the
 * player gets. Each request deals one puzzle, so a tap never waits behind a whole day.
 */
export function outlineRequests(daily: CardView | undefined) {
  const tier = daily?.tier;
  if (!tier) return [];
  return TIERS[tier].map((_, index) => ({ op: "day_outline", day: today(), tier, index }) as const);
}

/** Draws `count` outlines, the first `solved` of them filled. One still to come is a blank card. */
export function outlinePictures(
  outlines: (OutlineView | undefined)[],
  count: number,
  solved: number,
) {
  const pictures = Array.from({ length: count }, (_, index) => {
    const dealt = outlines[index];
    return dealt
      ? dayOutline(dealt.grid, dealt.cells, index, index < solved)
      : html`<i class="undealt"></i>`;
  });
  return html`<div class="wrapping-row" aria-hidden="true" ${css({ "--puzzles": count })}>${pictures}</div>`;
}
