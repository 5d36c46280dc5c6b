/** A tiny puzzle that solves itself, again and again. */

import { html, svg, type TemplateResult } from "lit-html";
import type { FitTile, FitView } from "../engine/view";
import { slidingTile } from "./fit";
import { gridNamed } from "./grid";
import { STROKES } from "./icons";
import { outline, viewBox } from "./shapes";

export function example(board: FitView, beside: TemplateResult | "" = "") {
  const [grid, { tiles }] = [gridNamed(board.grid), board];
  const atFirst = ({ left, picture }: FitTile) => (left ?? picture).cells;
  const asleep = (tile: FitTile) => {
    const { x, y } = grid.balance(atFirst(tile));
    return svg`<g class="left-over" transform="translate(${x} ${y})">
      <circle r="0.55" /><path d=${STROKES.sleep} transform="scale(0.032) translate(-12 -12)" />
    </g>`;
  };
  return html`<div class="example" aria-hidden="true">
    <svg viewBox=${viewBox(grid.box([...board.outline, ...tiles.flatMap(atFirst)]), 0.4)}>
      ${outline(grid, board.outline)}
      ${tiles.map((tile, index) => slidingTile(tile, board, index / tiles.length, "shown"))}
      ${tiles.filter(({ spare }) => spare).map(asleep)}
    </svg>
    ${beside}
  </div>`;
}
