/** A tiny puzzle that solves itself, again and again. */

import { html, svg, type TemplateResult } from "lit-html";
import type { FitTile, FitView } from "../engine/view";
import { slidingTile } from "./fit";
import { includes } from "./geometry";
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
  const shown = (tile: FitTile, index: number) =>
    slidingTile(tile, board, index / tiles.length, "shown");
  // Tiles that lie on the board at first have filled a smaller outline.
  const old = tiles.filter((tile) => atFirst(tile).every((cell) => includes(board.outline, cell)));
  const late = old.length ? "sprouts" : "";
  return html`<div class="example row ${old.length ? "growing" : ""}" aria-hidden="true">
    <svg viewBox=${viewBox(grid.box([...board.outline, ...tiles.flatMap(atFirst)]), 0.4)}>
      ${outline(grid, old.flatMap(atFirst))}<g class=${late}>${outline(grid, board.outline)}</g>
      ${tiles.map((tile, index) => svg`<g class=${old.includes(tile) ? "" : late}>${shown(tile, index)}</g>`)}
      ${tiles.filter(({ spare }) => spare).map(asleep)}
    </svg>
    ${beside}
  </div>`;
}
