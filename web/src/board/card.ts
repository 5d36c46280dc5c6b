/** The board card: its six tile sets and the white field. */

import { html, svg } from "lit-html";
import type { Cell, Symbol as DieSymbol, SeatView, SetView } from "../engine/view";
import { contour } from "../widgets/contour";
import { css } from "../widgets/css";
import { type Box, includes, inPixels, sizeOf } from "../widgets/geometry";
import { namedIcon, STROKES } from "../widgets/icons";
import { outline } from "../widgets/shapes";
import { twistName } from "../widgets/twists";
import type { Layout } from "./layout";

export function card(view: SeatView, symbol: DieSymbol | null, layout: Layout, marked: Cell[]) {
  const { width, height } = sizeOf(view.outline);
  return html`
    <div class="card" ${css(inPixels(layout.card))}>${view.twist ? html`<span class="sign" data-twist=${view.twist.name} role="img" aria-label=${twistName(view.twist)}>${namedIcon(view.twist.icon)}</span>` : ""}</div>
    ${layout.sets ? sets(view.sets, symbol, layout.sets) : ""}
    <svg class="field" viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css(inPixels(layout.field))}>
      ${outline(view.outline)}
      ${view.outline.map(([row, column]) => svg`<rect data-cell ?data-marked=${includes(marked, [row, column])} x=${column} y=${row} width="1" height="1" />`)}
    </svg>`;
}

function sets(all: SetView[], symbol: DieSymbol | null, box: Box) {
  const stacked = box.height > box.width;
  return html`<div class="sets ${stacked ? "stacked" : ""}" aria-hidden="true" ${css(inPixels(box))}>
    ${all.map((set) => tileSet(set, set.symbol === symbol, stacked))}
  </div>`;
}

/** A symbol and its tiles in two columns: beside it in a stacked list, otherwise below it. */
function tileSet({ symbol, tiles }: SetView, chosen: boolean, stacked: boolean) {
  const [across, down] = [4.7, 3.3];
  const height = Math.ceil(tiles.length / 2) * down;
  const [left, top] = stacked ? [4.6, 0] : [0, 4];
  const badge = stacked ? `0.7 ${height / 2 - 1.7}` : `${across - 1.7} 0.3`;
  return html`<svg class="set ${chosen ? "chosen" : ""}" viewBox="-0.3 -0.4 ${left + 2 * across + 0.7} ${top + height + 0.8}">
    <path class="symbol" d=${STROKES[symbol]} transform="translate(${badge}) scale(0.14)" />
    ${tiles.map(({ cells, colour }, index) => {
      const size = sizeOf(cells);
      const column = index === tiles.length - 1 && index % 2 === 0 ? 1 : (index % 2) + 0.5;
      const x = left + column * across - size.width / 2;
      const y = top + (Math.floor(index / 2) + 0.5) * down - size.height / 2;
      return svg`<path class="mini" d=${contour(cells, 0, 0.2)} fill=${colour} transform="translate(${x} ${y})" />`;
    })}
  </svg>`;
}
