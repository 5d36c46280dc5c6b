/** Signs on the cells and tiles that a hint is about. Each is known by its shape, not its colour. */

import { html, svg } from "lit-html";
import type { Cell, HintView, WrongWayView } from "../engine/view";
import { studs } from "../widgets/contour";
import { css } from "../widgets/css";
import { type Box, inPixels, squareAround } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { type Icon, icon, STROKES } from "../widgets/icons";
import { tileShape, viewBox } from "../widgets/shapes";
import { coreOf, middleSquare } from "./landing";
import type { Layout, SeatLayout } from "./layout";
import type { Piece } from "./piece";

const TAG = 0.72; // of a square

/** Returns whether a kind of reason says that the board cannot be finished as it lies. */
export function isDeadEnd(kind: string): boolean {
  return ["bare", "misfit", "pocket", "deep", "loose"].includes(kind);
}

/** How a seat draws the parts of a hint that lie on its outline. */
export interface MarkPainter {
  /** Marks the cells that the hint is about. `look` is "wrong" at a dead end. */
  cells(cells: Cell[], look: string): unknown;
  wrongWays(ways: WrongWayView[]): unknown;
  /** Draws the hand that asks the player to lay this tile. */
  hand(piece: Piece): unknown;
}

/**
 * Draws a hint's signs on the cells and tiles that it is about, and the wrong placements it shows.
 */
export function hintMarks(
  { advice, reason, tile }: HintView,
  pieces: Piece[],
  layout: SeatLayout,
  paint: MarkPainter,
) {
  const hinted = pieces[tile ?? -1];
  const hand = () => (hinted ? paint.hand(hinted) : "");
  if (!reason) return advice === "place" ? hand() : "";
  const look = isDeadEnd(reason.kind) ? "wrong" : "";
  const cells = advice === "place" ? [] : reason.cells;
  const subject = reason.tile === tile ? undefined : pieces[reason.tile ?? -1];
  const isIdle = advice === "why" && !pieces.some(({ held }) => held);
  return html`
    ${isIdle ? paint.wrongWays(reason.wrong) : ""}
    ${paint.cells(cells, look)}
    ${tag(subject, layout, "question", look)}
    ${advice === "lift" ? tag(hinted, layout, "harder") : hand()}`;
}

export function flatMarkPainter(layout: Layout): MarkPainter {
  return {
    cells: (cells, look) => cells.map((cell) => questionMark(coreOf(cell, layout), look)),
    wrongWays: (ways) => wrongWays(ways, layout),
    hand: (piece) => tag(piece, layout, "hand"),
  };
}

export function questionMark(box: Box, look: string) {
  return html`<span class="marked centred ${look}" ${css(inPixels(box))}>${icon("question")}</span>`;
}

/** Draws wrong placements on the board, each crossed out. CSS shows them one after another. */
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

/** Draws a question mark in each of the cells that make a placement wrong. */
export function flawed(grid: Grid, cells: Cell[], look: string) {
  const sign = (cell: Cell) =>
    svg`<path d=${STROKES.question} transform=${onCell(grid, cell, 0.8)} />`;
  return svg`<g class="flaw ${look}"><path d=${studs(grid, cells, 0.05, 0.12)} />${cells.map(sign)}</g>`;
}

/** Returns the SVG transform that centres an icon on a cell, at `size` times the cell's width. */
export function onCell(grid: Grid, cell: Cell, size: number): string {
  const { x, y } = grid.centre(cell);
  return `translate(${x} ${y}) scale(${(size * grid.innerDiameter) / 24}) translate(-12 -12)`;
}

/** Draws an icon on a square of a tile that no other tile covers. A held tile gets none. */
export function tag(piece: Piece | undefined, { cell }: SeatLayout, picture: Icon, look = "") {
  if (!piece || piece.held) return "";
  const box = squareAround(piece.pointInSight, Math.max(24, cell * piece.scale * TAG));
  return html`<span class="marked centred tag ${look}" ${css(inPixels(box))}>${icon(picture)}</span>`;
}
