/** A board in small, on which the tiles slide from where they were left into a solution. */

import { html, svg } from "lit-html";
import type { FitTile, FitView, TilePlacement } from "../engine/view";
import { cardColours } from "./card-colours";
import { css } from "./css";
import { type Grid, gridNamed } from "./grid";
import { outline, tileShape, viewBox } from "./shapes";

const MARGIN = 0.35;

/** Draws a small board on which the tiles slide from where they were left into a solution. */
export function flatFit(view: FitView) {
  const { outline: cells, tiles, solved } = view;
  const grid = gridNamed(view.grid);
  const moving = tiles.filter(({ stays, spare }) => !stays && !spare);
  const isShown = !solved && tiles.every(({ fits, spare }) => fits || spare);
  return html`<svg class="fit" viewBox=${viewBox(grid.box(cells), MARGIN)} ?data-solution=${isShown} ${css(cardColours(grid.entry.colours))} aria-hidden="true">
    ${outline(grid, cells)}
    ${tiles.filter(({ stays }) => stays).map((tile) => slidingTile(tile, view, 0))}
    ${moving.map((tile, turn) => slidingTile(tile, view, turn / moving.length))}
  </svg>`;
}

/**
 * Draws a tile that CSS moves from where it was left to where it fits. A tile from the tray rises
 * from below. `turn` sets when it starts, from 0 for the first tile towards 1 for the last.
 */
export function slidingTile(
  { picture, left, fits, stays }: FitTile,
  board: FitView,
  turn: number,
  look?: string,
) {
  const end = fits ?? left;
  if (!end) return "";
  const grid = gridNamed(board.grid);
  const { x, y } = grid.balance(picture.cells);
  const below = grid.box(board.outline).height - grid.box(end.cells).y;
  const style = {
    ...poseStyles(grid, end, ""),
    ...poseStyles(grid, end, "--"),
    ...poseStyles(grid, left ?? end, "--left-", left ? 0 : below),
    "--turn": turn,
  };
  return svg`<g class=${look ?? (stays ? "" : left ? "slides" : "slides joins")} ${css(style)}>
    <g transform="translate(${-x} ${-y})">${tileShape(grid, picture.cells, picture.colour)}</g>
  </g>`;
}

/**
 * Returns the translate, rotate and scale styles that put a tile in a pose on its cells. Their
 * names begin with `prefix`. A mirrored pose turns the other way, because CSS mirrors before it
 * turns.
 */
function poseStyles(grid: Grid, { pose, cells }: TilePlacement, prefix: string, lower = 0) {
  const { x, y } = grid.balance(cells);
  const side = pose < grid.turns ? 1 : -1;
  return {
    [`${prefix}translate`]: `${x}px ${y + lower}px`,
    [`${prefix}rotate`]: `${side * (pose % grid.turns) * grid.degrees}deg`,
    [`${prefix}scale`]: `${side} 1`,
  };
}
