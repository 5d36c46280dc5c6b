/** A tiny puzzle that solves itself, again and again. */

import { html, svg, type TemplateResult } from "lit-html";
import type { FitTile, FitView } from "../engine/view";
import { slidingTile } from "./fit";
import { includes, type Point } from "./geometry";
import { gridNamed } from "./grid";
import { STROKES } from "./icons";
import { outline, viewBox } from "./shapes";

/**
 * Draws a small puzzle whose tiles keep sliding into the solution. Left-over tiles get a sleep
 * sign, and tiles and cells that join a smaller solved board appear later.
 */
export function example(board: FitView, beside: TemplateResult | "" = "") {
  const grid = gridNamed(board.grid);
  const { tiles } = board;
  const startingCells = ({ left, picture }: FitTile) => (left ?? picture).cells;
  const shown = (tile: FitTile, index: number) =>
    slidingTile(tile, board, index / tiles.length, "shown");
  // Tiles that lie on the board at first have filled a smaller outline.
  const alreadyLaid = tiles.filter((tile) =>
    startingCells(tile).every((cell) => includes(board.outline, cell)),
  );
  const lateClass = alreadyLaid.length ? "sprouts" : "";
  return html`<div class="example row ${alreadyLaid.length ? "growing" : ""}" aria-hidden="true">
    <svg viewBox=${viewBox(grid.box([...board.outline, ...tiles.flatMap(startingCells)]), 0.4)}>
      ${outline(grid, alreadyLaid.flatMap(startingCells))}<g class=${lateClass}>${outline(grid, board.outline)}</g>
      ${tiles.map((tile, index) => svg`<g class=${alreadyLaid.includes(tile) ? "" : lateClass}>${shown(tile, index)}</g>`)}
      ${tiles.filter(({ spare }) => spare).map((tile) => sleepSign(grid.balance(startingCells(tile))))}
    </svg>
    ${beside}
  </div>`;
}

/** Draws the sign that a left-over tile gets once the outline is full. */
export function sleepSign({ x, y }: Point) {
  return svg`<g class="left-over" transform="translate(${x} ${y})">
    <circle r="0.55" /><path d=${STROKES.sleep} transform="scale(0.032) translate(-12 -12)" />
  </g>`;
}
