/** A half-solved board for each flat grid. */

import { html } from "lit-html";
import { cellsByMark, paintedTiles } from "../../widgets/artwork";
import { gridNamed } from "../../widgets/grid";
import { gridIcon } from "../../widgets/grid-icon";
import { outline, viewBox } from "../../widgets/shapes";

/** Each letter from a to f is a tile, an `x` is an empty cell, and a dot is nothing. */
const BOARDS: Record<string, string[]> = {
  squares: [".ccx", "bcxx", "bbbe", ".eee"],
  hexagons: ["..c.c.x", ".b.c.x.x", "b.b.d.d.", ".b.d.d"],
  triangles: ["..ccccx", ".bbbcxxx", ".bbeeeex"],
};

/** Draws a board on this grid. A grid that has no board here shows its icon. */
export function gridPicture(name: string) {
  const rows = BOARDS[name];
  if (!rows) return gridIcon(name);
  const grid = gridNamed(name);
  const marked = cellsByMark(rows);
  const cells = [...marked.values()].flat();
  return html`<svg viewBox=${viewBox(grid.box(cells), 0.2)} aria-hidden="true">${outline(grid, cells)}${paintedTiles(grid, marked)}</svg>`;
}
