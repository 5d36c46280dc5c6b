/** The outlines of today's puzzles. They show no tiles, so they give nothing away. */

import { html } from "lit-html";
import { TIERS } from "../../engine/catalogue";
import type { CardView, OutlineView } from "../../engine/view";
import { today } from "../../platform/calendar";
import { css } from "../../widgets/css";
import { centreOf } from "../../widgets/geometry";
import { gridNamed } from "../../widgets/grid";
import { outline, tileShape, viewBox } from "../../widgets/shapes";

/** The colour that fills each outline once its puzzle is solved. */
const FILLS = ["#f5862b", "#5bc0f0", "#f3e04d", "#e055a8", "#a06cd5"];
/** A picture is at least this many cells wide, so that a small puzzle also looks small. */
const LEAST_SIDE = 4;
const MARGIN = 0.2;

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
      ? picture(dealt, index < solved ? FILLS[index] : undefined)
      : html`<i class="undealt"></i>`;
  });
  return html`<div class="wrapping-row" aria-hidden="true" ${css({ "--puzzles": count })}>${pictures}</div>`;
}

/** Draws an outline in the middle of a square, either empty or filled with one colour. */
function picture({ grid: name, cells }: OutlineView, fill: string | undefined) {
  const grid = gridNamed(name);
  const box = grid.box(cells);
  const side = Math.max(box.width, box.height, LEAST_SIDE);
  const { x, y } = centreOf(box);
  const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  return html`<svg viewBox=${viewBox(square, MARGIN)}>${fill ? tileShape(grid, cells, fill) : outline(grid, cells)}</svg>`;
}
