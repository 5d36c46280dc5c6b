/** One of a day's puzzles as a bare outline. It shows no tiles, so it gives nothing away. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { centreOf } from "./geometry";
import { gridNamed } from "./grid";
import { outline, tileShape, viewBox } from "./shapes";

/** The colour that fills each of a day's outlines once its puzzle is solved. */
const FILLS = ["#5bc0f0", "#f3e04d", "#e055a8", "#a5d443", "#a06cd5"];
/** A picture is at least this many cells wide, so that a small puzzle also looks small. */
const LEAST_SIDE = 4;
const MARGIN = 0.3;

/** Draws the outline of a day's puzzle `index` in a square, filled with one colour if solved. */
export function dayOutline(gridName: string, cells: Cell[], index: number, isSolved: boolean) {
  const grid = gridNamed(gridName);
  const box = grid.box(cells);
  const side = Math.max(box.width, box.height, LEAST_SIDE);
  const { x, y } = centreOf(box);
  const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  return html`<svg viewBox=${viewBox(square, MARGIN)} aria-hidden="true">
    ${outline(grid, cells)}${isSolved ? tileShape(grid, cells, FILLS[index] ?? "") : ""}
  </svg>`;
}
