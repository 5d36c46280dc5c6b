/** Pictures of the three boxes. The artwork in boxes.svg is our own, and resembles no real box. */

import { html, svg } from "lit-html";
import { centredTile } from "../../blocks/box-tiles";
import type { BoxName } from "../../store/box";
import { drawings } from "./boxes.svg?artwork";

/** The tiles that stick out of each box, from back to front: name, x, y and degrees of turn. */
const HEAPS: Record<BoxName, [string, number, number, number][]> = {
  flat: [
    ["Z5", 58, 95, -14],
    ["P5", 106, 94, 20],
    ["T4", 34, 107, 16],
    ["L3", 130, 105, -12],
    ["S4", 82, 110, -6],
  ],
  blocks: [
    ["BQ5", 56, 92, 0],
    ["BA5", 106, 92, 0],
    ["BU5", 33, 106, 0],
    ["BS4", 127, 106, 0],
    ["BA4", 81, 105, 0],
  ],
  family: [
    ["BL5", 80, 97, 0],
    ["BL4", 39, 103, 0],
    ["BB4", 124, 100, 0],
  ],
};
/** The width of a cell in the picture's units. */
const CELL = 13;

/** Draws an open box with some of its tiles, in front of its lid. */
export function boxPicture(name: BoxName) {
  const heap = HEAPS[name].map(
    ([tile, x, y, degrees]) =>
      svg`<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${CELL})">${centredTile(tile)}</g>`,
  );
  return html`<svg class="box-picture carton-${name}" viewBox="0 0 160 148" aria-hidden="true">
    <g transform="translate(18 8) rotate(-3)">${drawings[`${name}-lid`]}</g>
    ${drawings.inside}${heap}${drawings.front}${drawings.zigzag}
  </svg>`;
}

export function lidPicture(name: BoxName) {
  return html`<svg class="box-lid" viewBox="0 0 120 84" aria-hidden="true">${drawings[`${name}-lid`]}</svg>`;
}

/** Draws the pattern on a box's front. */
export function zigzag() {
  return html`<svg class="zigzag" viewBox="14 125 132 12" aria-hidden="true">${drawings.zigzag}</svg>`;
}
