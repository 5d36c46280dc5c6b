/** Signs on the cells and tiles that a hint is about. Each is known by its shape, not its colour. */

import { html, svg } from "lit-html";
import type { Cell, HintView, WrongWayView } from "../engine/view";
import { studs } from "../widgets/contour";
import { css } from "../widgets/css";
import { inPixels, squareAround } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { type Icon, icon, STROKES } from "../widgets/icons";
import { tileShape, viewBox } from "../widgets/shapes";
import { coreOf, middleSquare } from "./landing";
import type { Layout } from "./layout";
import type { Piece } from "./piece";

const TAG = 0.72; // of a square

export function isDeadEnd(kind: string): boolean {
  return ["bare", "misfit", "pocket", "deep", "loose"].includes(kind);
}

export function hintMarks(
  { advice, reason, tile, gesture }: HintView,
  pieces: Piece[],
  layout: Layout,
) {
  if (!reason) return advice === "place" && !gesture ? tag(pieces[tile ?? -1], layout, "hand") : "";
  const look = isDeadEnd(reason.kind) ? "wrong" : "";
  const cells = advice === "place" ? [] : reason.cells;
  const subject = reason.tile === tile ? undefined : pieces[reason.tile ?? -1];
  const isIdle = advice === "why" && !pieces.some(({ held }) => held);
  return html`
    ${isIdle ? wrongWays(reason.wrong, layout) : ""}
    ${cells.map((cell) => html`<span class="marked centred ${look}" ${css(inPixels(coreOf(cell, layout)))}>${icon("question")}</span>`)}
    ${tag(subject, layout, "question", look)}
    ${tag(pieces[tile ?? -1], layout, advice === "lift" ? "harder" : "hand")}`;
}

/** Each is tried in turn on the board itself, and crossed out. */
function wrongWays(ways: WrongWayView[], { grid, field, outline }: Layout) {
  const tried = ({ tile, cells }: WrongWayView, turn: number) => {
    const middle = tile.cells[middleSquare(grid, tile.cells)] as Cell;
    return svg`<g class="tried" ${css({ "--turn": turn })}>
      ${tileShape(grid, tile.cells, tile.colour)}${flawed(grid, cells, "wrong")}
      <path class="crossed-out" d=${STROKES.close} transform=${onCell(grid, middle, 1.5)} />
    </g>`;
  };
  return html`<svg class="tries" viewBox=${viewBox(outline)} aria-hidden="true" ${css(inPixels(field))}>${ways.map(tried)}</svg>`;
}

export function flawed(grid: Grid, cells: Cell[], look: string) {
  const sign = (cell: Cell) =>
    svg`<path d=${STROKES.question} transform=${onCell(grid, cell, 0.8)} />`;
  return svg`<g class="flaw ${look}"><path d=${studs(grid, cells, 0.05, 0.12)} />${cells.map(sign)}</g>`;
}

/** For an icon's strokes. */
function onCell(grid: Grid, cell: Cell, size: number): string {
  const { x, y } = grid.centre(cell);
  return `translate(${x} ${y}) scale(${(size * grid.innerDiameter) / 24}) translate(-12 -12)`;
}

/** Draws a sign on a square of the tile that is in sight. */
export function tag(piece: Piece | undefined, { cell }: Layout, picture: Icon, look = "") {
  if (!piece || piece.held) return "";
  const box = squareAround(piece.pointInSight, Math.max(24, cell * piece.scale * TAG));
  return html`<span class="marked centred tag ${look}" ${css(inPixels(box))}>${icon(picture)}</span>`;
}
