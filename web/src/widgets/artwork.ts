/** Pictures made of tiles: the logo, and one for each level. */

import { html, svg } from "lit-html";
import type { Cell, Level } from "../engine/view";
import { css } from "./css";
import { sizeOf } from "./geometry";
import { type Grid, USUAL_GRID } from "./grid";
import { outline, tileShape } from "./shapes";

const PAINTS: Record<string, string> = {
  a: "#f5862b",
  b: "#5bc0f0",
  c: "#f3e04d",
  d: "#e055a8",
  e: "#35a854",
  f: "#a06cd5",
};

const LOGO = [
  "a.a.b..................",
  "a.a.bbb.ccc.ddd.eee.fff",
  "a.a.b.b.c.c.d.d.e.e.f.f",
  "aaa.bbb.ccc.d.d.eee.fff",
  "..................e....",
  "................eee....",
];

const LEVELS: Record<Level, string[]> = {
  kids: ["aab", "abb"],
  easy: ["aabb", "accb", "acc."],
  hard: ["aabbb", "acccb", "acddd"],
  expert: ["aabbbe", "acccbe", "acddde"],
};

/**
 * Draws tiles from rows of text. Each letter from a to f is one tile, and a dot is nothing. An `x`
 * is an empty cell; if there is any, the tiles lie on a board.
 */
export function mosaic(rows: string[], look = "mosaic") {
  const marked = cellsByMark(rows);
  const cells = [...marked.values()].flat();
  const { width, height } = sizeOf(cells);
  return html`<svg class=${look} viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css({ "--columns": width })}>
    ${marked.has("x") ? outline(USUAL_GRID, cells) : ""}${paintedTiles(USUAL_GRID, marked)}
  </svg>`;
}

/** Returns the cells that each letter marks in rows of text. A dot marks nothing. */
export function cellsByMark(rows: string[]): Map<string, Cell[]> {
  const marked = new Map<string, Cell[]>();
  for (const [row, line] of rows.entries()) {
    for (const [column, mark] of [...line].entries()) {
      if (mark !== ".") marked.set(mark, [...(marked.get(mark) ?? []), [row, column]]);
    }
  }
  return marked;
}

/** Draws a tile on the cells of each letter that has a colour. */
export function paintedTiles(grid: Grid, marked: Map<string, Cell[]>) {
  return [...marked].map(([mark, cells]) => {
    const colour = PAINTS[mark];
    return colour ? svg`<g>${tileShape(grid, cells, colour)}</g>` : "";
  });
}

export const logo = mosaic(LOGO, "logo");

export function levelPicture(level: Level) {
  return mosaic(LEVELS[level], `mosaic ${level}`);
}
