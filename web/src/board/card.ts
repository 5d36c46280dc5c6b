/** The board card: its six tile sets and the white field. */

import { html, svg } from "lit-html";
import type { Cell, Symbol as DieSymbol, SeatView, SetView } from "../engine/view";
import { contour, points } from "../widgets/contour";
import { css } from "../widgets/css";
import { type Box, centreOf, includes, inPixels } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { namedIcon, STROKES } from "../widgets/icons";
import { outline, viewBox } from "../widgets/shapes";
import { twistName } from "../widgets/twists";
import type { Layout } from "./layout";

/**
 * Draws the card with its twist's sign, its tile sets and the outline. `marked` has a hint's cells.
 */
export function card(view: SeatView, symbol: DieSymbol | null, layout: Layout, marked: Cell[]) {
  const { grid } = layout;
  return html`
    <div class="card" ${css(inPixels(layout.card))}>${view.twist ? html`<span class="sign seal" data-twist=${view.twist.name} role="img" aria-label=${twistName(view.twist)}>${namedIcon(view.twist.icon)}</span>` : ""}</div>
    ${layout.sets ? sets(grid, view.sets, symbol, layout.sets) : ""}
    <svg class="field" viewBox=${viewBox(layout.outline)} aria-hidden="true" ${css(inPixels(layout.field))}>
      ${outline(grid, view.outline)}
      ${view.outline.map((cell) => svg`<polygon data-cell ?data-marked=${includes(marked, cell)} points=${points(grid, cell)} />`)}
    </svg>`;
}

/** Draws the strip of six tile sets, and highlights the set that the die chose. */
function sets(grid: Grid, all: SetView[], symbol: DieSymbol | null, box: Box) {
  const stacked = box.height > box.width;
  return html`<div class="sets ${stacked ? "stacked" : ""}" aria-hidden="true" ${css(inPixels(box))}>
    ${all.map((set) => tileSet(grid, set, set.symbol === symbol, stacked))}
  </div>`;
}

/**
 * Draws a die symbol and its tiles in two columns: beside it in a stacked list, and else below it.
 */
function tileSet(grid: Grid, { symbol, tiles }: SetView, chosen: boolean, stacked: boolean) {
  const [across, down] = [4.7, 3.3];
  const height = Math.ceil(tiles.length / 2) * down;
  const [left, top] = stacked ? [4.6, 0] : [0, 4];
  const badge = stacked ? `0.7 ${height / 2 - 1.7}` : `${across - 1.7} 0.3`;
  return html`<svg class="set ${chosen ? "chosen" : ""}" viewBox="-0.3 -0.4 ${left + 2 * across + 0.7} ${top + height + 0.8}">
    <path class="symbol" d=${STROKES[symbol]} transform="translate(${badge}) scale(0.14)" />
    ${tiles.map(({ cells, colour }, index) => {
      const middle = centreOf(grid.box(cells));
      const isAloneInRow = index === tiles.length - 1 && index % 2 === 0;
      const column = isAloneInRow ? 1 : (index % 2) + 0.5;
      const x = left + column * across - middle.x;
      const y = top + (Math.floor(index / 2) + 0.5) * down - middle.y;
      return svg`<path class="mini" d=${contour(grid, cells, 0, 0.2)} fill=${colour} transform="translate(${x} ${y})" />`;
    })}
  </svg>`;
}
