import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { studs } from "./contour";
import { distance, type Point } from "./geometry";
import { gridNamed } from "./grid";
import { viewBox } from "./shapes";

/** Draws a grid's icon, which is the cells that meet at one corner. */
export function gridIcon(name: string) {
  const grid = gridNamed(name);
  const corner = grid.polygon([0, 0])[2] as Point;
  const near = [-1, 0, 1].flatMap((row) => [-2, -1, 0, 1, 2].map((column): Cell => [row, column]));
  const cells = near.filter((cell) =>
    grid.polygon(cell).some((each) => distance(each, corner) < 0.01),
  );
  return html`<svg class="icon cells-icon" viewBox=${viewBox(grid.box(cells), 0.1)} aria-hidden="true"><path d=${studs(grid, cells, 0.07, 0.12)} /></svg>`;
}
