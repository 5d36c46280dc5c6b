import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Cell } from "../engine/view";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { contour, studs } from "./contour";
import { type Point, sizeOf } from "./geometry";
import type { Piece } from "./piece";

/** A tile as one solid shape, in units of one cell. */
export function tileShape(cells: Cell[], colour: string) {
  return svg`<path class="body" d=${contour(cells, 0.03, 0.16)} fill=${colour} /><path class="studs" d=${studs(cells, 0.18, 0.1)} />`;
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** A movable tile. It is always drawn as printed; CSS turns, mirrors, scales and moves it. */
export function tile(piece: Piece, cell: number, hinted: boolean) {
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
    aria-label=${t("tile", { name })}
    role="img"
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
