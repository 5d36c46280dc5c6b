import { html, svg } from "lit-html";
import type { Picture } from "../engine/view";
import { sizeOf } from "./geometry";
import { tileShape } from "./shapes";

/** Tiles as they lie, in small. */
export function solutionPicture(tiles: Picture[]) {
  const { width, height } = sizeOf(tiles.flatMap(({ cells }) => cells));
  return html`<svg class="solution" viewBox="-0.4 -0.4 ${width + 0.8} ${height + 0.8}" aria-hidden="true">
    ${tiles.map(({ cells, colour }) => svg`<g>${tileShape(cells, colour)}</g>`)}
  </svg>`;
}
