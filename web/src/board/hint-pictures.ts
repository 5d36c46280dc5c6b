/** The small pictures of tiles and empty cells in a hint's bubble. */

import { html, svg, type TemplateResult } from "lit-html";
import type { Cell, Picture, WrongWayView } from "../engine/view";
import type { Grid } from "../widgets/grid";
import type { Icon } from "../widgets/icons";
import { outline, tileShape, viewBox } from "../widgets/shapes";
import { flawed } from "./hint-marks";

/** Draws the things that a hint talks about, on one kind of grid. */
export interface HintPainter {
  /** The icon that asks the player to put another side down. */
  flipIcon: Icon;
  tile(picture: Picture): TemplateResult;
  /** Draws empty cells with question marks. `look` is "wrong" if they cannot be filled. */
  gap(cells: Cell[], look: string): TemplateResult;
  /** Draws all the cells that are still free. */
  room(free: Cell[]): TemplateResult;
  /** Draws a tile that is laid wrongly among the free cells, and the cells that show why. */
  wrongWay(way: WrongWayView, free: Cell[]): TemplateResult;
}

export function flatPainter(grid: Grid): HintPainter {
  return {
    flipIcon: "flip",
    tile: ({ cells, colour }) => miniature(grid, cells, tileShape(grid, cells, colour), 4),
    gap: (cells, look) => miniature(grid, cells, flawed(grid, cells, look), 1.5),
    room: (free) => miniature(grid, free, outline(grid, free)),
    wrongWay: ({ tile, cells }, free) => {
      const lying = tileShape(grid, tile.cells, tile.colour);
      return miniature(
        grid,
        free,
        svg`${outline(grid, free)}${lying}${flawed(grid, cells, "wrong")}`,
      );
    },
  };
}

/** Draws a small picture that is centred on the cells, and at least `least` cells high. */
function miniature(grid: Grid, cells: Cell[], drawing: TemplateResult, least = 0) {
  const box = grid.box(cells);
  const [width, height] = [Math.max(box.width, least / 2), Math.max(box.height, least)];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return html`<svg viewBox=${viewBox({ x, y, width, height }, 0.2)} preserveAspectRatio="xMidYMid">${drawing}</svg>`;
}
