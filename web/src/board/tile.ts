import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Cell, HintView } from "../engine/view";
import { tileText } from "../text/describe";
import { points } from "../widgets/contour";
import { css } from "../widgets/css";
import type { Point } from "../widgets/geometry";
import { hatching, tileShape, viewBox } from "../widgets/shapes";
import type { FlatPiece } from "./flat-piece";
import type { Piece } from "./piece";

export function translation({ x, y }: Point): string {
  return `${x}px ${y}px`;
}

/** Returns a tile's position and tilt as styles, which can change without a layout or a repaint. */
export function carriedStyle({ centre, tilt }: FlatPiece) {
  return { translate: translation(centre), rotate: `${tilt ?? 0}deg` };
}

/** Returns whether a hint says to move this tile, and whether its reason is about this tile. */
export function partInHint({ index }: Piece, hint: HintView | null) {
  return { hinted: index === hint?.tile, marked: index === (hint?.reason?.tile ?? hint?.tile) };
}

interface TileOptions {
  cell: number;
  outline: Cell[];
  open: boolean;
  hint: HintView | null;
}

/**
 * Draws a movable tile. Its shape is always drawn as printed; CSS turns, mirrors, scales and moves
 * it.
 */
export function tile(piece: FlatPiece, { cell, outline, open, hint }: TileOptions) {
  const { name, colour, poses } = piece.view;
  const printed = poses[0]?.squares ?? [];
  const { grid, box, scale, held, wrongSquares } = piece;
  const { width, height } = grid.box(printed);
  const shapeStyle = {
    "--width": `${width * cell}px`,
    "--height": `${height * cell}px`,
    transform: piece.transform,
  };
  const { hinted, marked } = partInHint(piece, hint);
  const covered = piece.covered.map(({ view }) => view.name);
  return html`<div
    class="tile ${held ? "held" : ""} ${piece.tilt === null ? "" : "twisted"} ${hinted ? "hinted" : ""}"
    data-tile=${name}
    data-slot=${piece.index}
    data-held=${held ? piece.index : nothing}
    ?data-placed=${piece.placed}
    ?data-loose=${piece.loose}
    ?data-marked=${marked}
    role="button"
    tabindex=${open ? 0 : nothing}
    aria-disabled=${!open}
    aria-busy=${piece.isAtRest || held ? nothing : true}
    aria-label=${piece.spot ? tileText(name, piece.cells, outline, covered) : tileText(name, piece.pose.squares)}
    ${css({
      "--width": `${box.width * cell * scale}px`,
      "--height": `${box.height * cell * scale}px`,
      "z-index": piece.layer + (piece.spot ? 1 : 20),
      ...carriedStyle(piece),
    })}
  ><div class="shadow" ${css({ scale })}><svg class="shape" viewBox=${viewBox(grid.box(printed))} aria-hidden="true" ${css(shapeStyle)}>
    ${guard([name], () => tileShape(grid, printed, colour))}
    ${wrongSquares.map(({ square, hidden }) => hatching(grid, printed[square] as Cell, hidden?.view.colour))}
  </svg></div><svg class="squares" viewBox=${viewBox(box)} aria-hidden="true">
    ${piece.pose.squares.map((square) => svg`<polygon data-square points=${points(grid, square)} />`)}
  </svg></div>`;
}
