import { html, svg } from "lit-html";
import type { Cell } from "../engine/view";
import { studs } from "./contour";
import { drawings } from "./cube.svg?artwork";
import { distance, type Point } from "./geometry";
import { gridNamed, hasLayers } from "./grid";
import { viewBox } from "./shapes";

/** The centre and the colour of each cube in the icon of blocks. */
const CUBES = [
  ["12 7.5", "#f3e04d"],
  ["6.8 16.5", "#5bc0f0"],
  ["17.2 16.5", "#e055a8"],
];

/** Draws a grid's icon: the cells that meet at one corner, or a stack of cubes. */
export function gridIcon(name: string) {
  return hasLayers(name) ? cubesIcon() : cellsIcon(name);
}

/** Draws three cubes. They reach beyond the icon's box, or they would look smaller than cells. */
export function cubesIcon() {
  const cube = ([centre, colour]: string[]) =>
    svg`<g transform="translate(${centre})" fill=${colour}>${drawings.cube}</g>`;
  return html`<svg class="icon cells-icon" viewBox="2.5 2.5 19 19" aria-hidden="true">${CUBES.map(cube)}</svg>`;
}

function cellsIcon(name: string) {
  const grid = gridNamed(name);
  const corner = grid.polygon([0, 0])[2] as Point;
  const near = [-1, 0, 1].flatMap((row) => [-2, -1, 0, 1, 2].map((column): Cell => [row, column]));
  const cells = near.filter((cell) =>
    grid.polygon(cell).some((each) => distance(each, corner) < 0.01),
  );
  return html`<svg class="icon cells-icon" viewBox=${viewBox(grid.box(cells), 0.1)} aria-hidden="true"><path d=${studs(grid, cells, 0.07, 0.12)} /></svg>`;
}
