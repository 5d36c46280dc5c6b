/** Signs on the cells and tiles that a hint is about. Each is known by its shape, not its colour. */

import { html } from "lit-html";
import type { HintView } from "../engine/view";
import { css } from "../widgets/css";
import { inPixels, squareRound } from "../widgets/geometry";
import { type Icon, icon } from "../widgets/icons";
import { coreOf, middleSquare } from "./landing";
import type { Layout } from "./layout";
import type { Piece } from "./piece";

const TAG = 0.72; // of a square

export function isDeadEnd(kind: string): boolean {
  return ["bare", "misfit", "pocket", "deep", "loose"].includes(kind);
}

export function hintMarks({ advice, reason, tile }: HintView, pieces: Piece[], layout: Layout) {
  if (!reason) return "";
  const look = isDeadEnd(reason.kind) ? "wrong" : "";
  const cells = advice === "place" ? [] : reason.cells;
  const subject = reason.tile === tile ? undefined : pieces[reason.tile ?? -1];
  return html`
    ${cells.map((cell) => html`<span class="marked ${look}" ${css(inPixels(coreOf(cell, layout)))}>${icon("question")}</span>`)}
    ${tag(subject, layout, "question", look)}
    ${tag(pieces[tile ?? -1], layout, advice === "lift" ? "harder" : "hand")}`;
}

/** On a tile's middle square. */
export function tag(piece: Piece | undefined, { grid, cell }: Layout, picture: Icon, look = "") {
  if (!piece || piece.held) return "";
  const middle = piece.centreOfSquare(middleSquare(grid, piece.pose.squares));
  const box = squareRound(middle, Math.max(24, cell * piece.scale * TAG));
  return html`<span class="marked tag ${look}" ${css(inPixels(box))}>${icon(picture)}</span>`;
}
