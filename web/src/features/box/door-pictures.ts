/** The pictures on the three doors of My box. They show flat tiles or blocks, as the box has. */

import { html } from "lit-html";
import { blocksPicture } from "../../blocks/picture";
import { block, showpiece } from "../../blocks/showpieces";
import { cellsByMark, paintedTiles } from "../../widgets/artwork";
import { hasLayers, USUAL_GRID } from "../../widgets/grid";
import { outline, viewBox } from "../../widgets/shapes";
import { drawings } from "./boxes.svg?artwork";

const STUCK = ["aaxx.", "abbxx", "abbxx", "..xx."];
/** Two ways to fill the same outline. */
const FLAT_SETS = [
  ["aabb", "accb", "acc."],
  ["ddde", "fdee", "fff."],
];
const BLOCK_SETS = [
  [
    block("#35a854", "000 010 020 100 110"),
    block("#5bc0f0", "120 121 111"),
    block("#f3e04d", "001 011 021 101"),
  ],
  [
    block("#9a5fd6", "000 010 100 110 001"),
    block("#f5862b", "020 120 021"),
    block("#e055a8", "121 111 101 011"),
  ],
];

/** Draws a half-solved card beside a question mark. */
export function stuckPicture(grid: string) {
  const card = hasLayers(grid) ? showpiece() : flatCard(STUCK);
  return html`${card}<svg class="puzzled" viewBox="0 0 44 70" aria-hidden="true">${drawings.puzzled}</svg>`;
}

/** Draws one outline twice, filled with different tiles. */
export function setsPicture(grid: string) {
  const pictures = hasLayers(grid)
    ? BLOCK_SETS.map((blocks) => blocksPicture(blocks))
    : FLAT_SETS.map(flatCard);
  return html`<span class="two-sets wrapping-row">${pictures}</span>`;
}

export function printerPicture() {
  return html`<svg viewBox="0 0 120 120" aria-hidden="true">${drawings.printer}</svg>`;
}

/** Draws an outline with the tiles that the letters in its rows mark. An `x` is an empty cell. */
function flatCard(rows: string[]) {
  const marked = cellsByMark(rows);
  const cells = [...marked.values()].flat();
  return html`<svg class="tilted" viewBox=${viewBox(USUAL_GRID.box(cells), 0.3)} aria-hidden="true">
    ${outline(USUAL_GRID, cells)}${paintedTiles(USUAL_GRID, marked)}
  </svg>`;
}
