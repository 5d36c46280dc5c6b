import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Cell } from "../engine/view";
import { tileText } from "../text/describe";
import { css } from "../widgets/css";
import { type Point, sizeOf } from "../widgets/geometry";
import { hatching, tileShape } from "../widgets/shapes";
import type { Piece } from "./piece";

export function translation({ x, y }: Point): string {
  return `${x}px ${y}px`;
}

/** Only what can change without a layout or a repaint. */
export function carriedStyle({ centre, tilt }: Piece) {
  return { translate: translation(centre), rotate: `${tilt ?? 0}deg` };
}

interface Setting {
  cell: number;
  outline: Cell[];
  open: boolean;
  hinted: boolean;
  marked: boolean;
}

/** A movable tile. It is always drawn as printed; CSS turns, mirrors, scales and moves it. */
export function tile(piece: Piece, { cell, outline, open, hinted, marked }: Setting) {
  const { name, colour, poses } = piece.view;
  const printed = poses[0]?.squares ?? [];
  const { width, height } = sizeOf(printed);
  const { size, scale, held, wrongSquares } = piece;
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
      "--width": `${size.width * cell * scale}px`,
      "--height": `${size.height * cell * scale}px`,
      "z-index": piece.layer + (piece.spot ? 1 : 20),
      ...carriedStyle(piece),
    })}
  ><div class="shadow" ${css({ scale })}><svg class="shape" viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css(
    {
      "--width": `${width * cell}px`,
      "--height": `${height * cell}px`,
      transform: piece.transform,
    },
  )}>
    ${guard([name], () => tileShape(printed, colour))}
    ${wrongSquares.map(({ square, hidden }) => hatching(printed[square] as Cell, hidden?.view.colour))}
    ${guard([name], () =>
      printed.map(
        ([row, column]) => svg`<rect data-square x=${column} y=${row} width="1" height="1" />`,
      ),
    )}
  </svg></div></div>`;
}
