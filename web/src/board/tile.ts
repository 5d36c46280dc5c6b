import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { tileText } from "../text/describe";
import { css } from "../widgets/css";
import { type Point, sizeOf } from "./geometry";
import type { Piece } from "./piece";
import { tileShape } from "./shapes";

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** A movable tile. It is always drawn as printed; CSS turns, mirrors, scales and moves it. */
export function tile(
  piece: Piece,
  cell: number,
  { open, hinted }: { open: boolean; hinted: boolean },
) {
  const { name, colour, poses } = piece.view;
  const printed = poses[0]?.cells ?? [];
  const { width, height } = sizeOf(printed);
  const lying = piece.size;
  return html`<div
    class="tile ${piece.held ? "held" : ""} ${hinted ? "hinted" : ""}"
    data-tile=${name}
    data-slot=${piece.index}
    data-held=${piece.held ? piece.index : nothing}
    ?data-placed=${piece.placed}
    role="button"
    tabindex=${open ? 0 : nothing}
    aria-disabled=${!open}
    aria-label=${tileText(name, piece.pose.cells, piece.lie.spot)}
    ${css({
      "--width": `${lying.width * cell * piece.scale}px`,
      "--height": `${lying.height * cell * piece.scale}px`,
      transform: translation(piece.centre),
    })}
  ><div class="shadow" ${css({ scale: piece.scale })}><svg class="shape" viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css(
    {
      "--width": `${width * cell}px`,
      "--height": `${height * cell}px`,
      transform: piece.transform,
    },
  )}>
    ${guard([name], () => [
      tileShape(printed, colour),
      printed.map(
        ([row, column]) => svg`<rect data-square x=${column} y=${row} width="1" height="1" />`,
      ),
    ])}
  </svg></div></div>`;
}
