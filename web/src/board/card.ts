/** The board card: its six tile sets and the white field. */

import { html, type SVGTemplateResult, svg } from "lit-html";
import type { Cell, Symbol as DieSymbol, Picture, SeatView, SetView } from "../engine/view";
import { contour, points } from "../widgets/contour";
import { css } from "../widgets/css";
import { type Box, centreOf, includes, inPixels } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { namedIcon, STROKES } from "../widgets/icons";
import { outline, viewBox } from "../widgets/shapes";
import { twistName } from "../widgets/twists";
import type { Layout, SeatLayout } from "./layout";

/**
 * Draws the card with its twist's sign, its tile sets and the outline. `marked` has a hint's cells.
 */
export function card(view: SeatView, symbol: DieSymbol | null, layout: Layout, marked: Cell[]) {
  const { grid } = layout;
  return html`
    ${cardFace(view, symbol, layout, (tile) => smallTile(grid, tile))}
    <svg class="field" viewBox=${viewBox(layout.outline)} aria-hidden="true" ${css(inPixels(layout.field))}>
      ${outline(grid, view.outline)}
      ${view.outline.map((cell) => svg`<polygon data-cell ?data-marked=${includes(marked, cell)} points=${points(grid, cell)} />`)}
    </svg>`;
}

/** Draws a tile of a set around the origin, within about 4 by 3 units. */
type SmallTile = (tile: Picture) => SVGTemplateResult;

/** Draws the card without its outline: the twist's sign, and the tile sets if there is room. */
export function cardFace(
  view: SeatView,
  symbol: DieSymbol | null,
  layout: SeatLayout,
  small: SmallTile,
) {
  return html`
    <div class="card" ${css(inPixels(layout.card))}>${view.twist ? html`<span class="sign seal" data-twist=${view.twist.name} role="img" aria-label=${twistName(view.twist, view.grid)}>${namedIcon(view.twist.icon)}</span>` : ""}</div>
    ${layout.sets ? sets(small, view.sets, symbol, layout.sets) : ""}`;
}

function smallTile(grid: Grid, { cells, colour }: Picture) {
  const { x, y } = centreOf(grid.box(cells));
  return svg`<path d=${contour(grid, cells, 0, 0.2)} fill=${colour} transform="translate(${-x} ${-y})" />`;
}

/** Draws the strip of six tile sets, and highlights the set that the die chose. */
function sets(small: SmallTile, all: SetView[], symbol: DieSymbol | null, box: Box) {
  const stacked = box.height > box.width;
  return html`<div class="sets ${stacked ? "stacked" : ""}" aria-hidden="true" ${css(inPixels(box))}>
    ${all.map((set) => tileSet(small, set, set.symbol === symbol, stacked))}
  </div>`;
}

/**
 * Draws a die symbol and its tiles in two columns: beside it in a stacked list, and else below it.
 */
function tileSet(small: SmallTile, { symbol, tiles }: SetView, chosen: boolean, stacked: boolean) {
  const [across, down] = [4.7, 3.3];
  const height = Math.ceil(tiles.length / 2) * down;
  const [left, top] = stacked ? [4.6, 0] : [0, 4];
  const badge = stacked ? `0.7 ${height / 2 - 1.7}` : `${across - 1.7} 0.3`;
  return html`<svg class="set ${chosen ? "chosen" : ""}" viewBox="-0.3 -0.4 ${left + 2 * across + 0.7} ${top + height + 0.8}">
    <path class="symbol" d=${STROKES[symbol]} transform="translate(${badge}) scale(0.14)" />
    ${tiles.map((tile, index) => {
      const isAloneInRow = index === tiles.length - 1 && index % 2 === 0;
      const column = isAloneInRow ? 1 : (index % 2) + 0.5;
      const x = left + column * across;
      const y = top + (Math.floor(index / 2) + 0.5) * down;
      return svg`<g class="mini" transform="translate(${x} ${y})">${small(tile)}</g>`;
    })}
  </svg>`;
}
