/** A board in small, on which the tiles slide from where they were left into a solution. */

import { html, svg } from "lit-html";
import type { FitTile, FitView, Place } from "../engine/view";
import { css } from "./css";
import { type Size, sizeOf } from "./geometry";
import { outline, tileShape } from "./shapes";

const MARGIN = 0.35;

export function fitPicture({ outline: cells, tiles, solved }: FitView) {
  const size = sizeOf(cells);
  const moving = tiles.filter(({ stays, spare }) => !stays && !spare);
  const box = [-MARGIN, -MARGIN, size.width + 2 * MARGIN, size.height + 2 * MARGIN];
  const isShown = !solved && tiles.every(({ fits, spare }) => fits || spare);
  return html`<svg class="fit" viewBox=${box.join(" ")} ?data-solution=${isShown} aria-hidden="true">
    ${outline(cells)}
    ${tiles.filter(({ stays }) => stays).map((tile) => slidingTile(tile, size, 0))}
    ${moving.map((tile, turn) => slidingTile(tile, size, turn / moving.length))}
  </svg>`;
}

/** `turn` is from 0 for the first that moves, towards 1. One from the tray comes up from below. */
export function slidingTile(
  { picture, left, fits, stays }: FitTile,
  board: Size,
  turn: number,
  look?: string,
) {
  const end = fits ?? left;
  if (!end) return "";
  const size = sizeOf(picture.cells);
  const start = left ?? { pose: end.pose, spot: [board.height, end.spot[1]] };
  const style = {
    ...lying(end, size, ""),
    ...lying(end, size, "--"),
    ...lying(start, size, "--left-"),
    "--turn": turn,
  };
  return svg`<g class=${look ?? (stays ? "" : left ? "slides" : "slides joins")} ${css(style)}>
    <g transform="translate(${-size.width / 2} ${-size.height / 2})">${tileShape(picture.cells, picture.colour)}</g>
  </g>`;
}

/** A pose is turned and then mirrored. CSS mirrors first, which reverses the turns. */
function lying({ pose, spot: [row, column] }: Place, { width, height }: Size, prefix: string) {
  const [across, down] = pose % 2 ? [height, width] : [width, height];
  const side = pose < 4 ? 1 : -1;
  return {
    [`${prefix}translate`]: `${column + across / 2}px ${row + down / 2}px`,
    [`${prefix}rotate`]: `${side * (pose % 4) * 90}deg`,
    [`${prefix}scale`]: `${side} 1`,
  };
}
