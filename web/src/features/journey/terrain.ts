/** The ground of a land's map: its slopes and streams, the path, and the props beside the path. */

import { html, svg } from "lit-html";
import type { Point } from "../../widgets/geometry";
import { hasStream, props } from "../../widgets/landscape";
import type { Trail } from "./trail";

/** A side path from a stop to a detour. */
export interface Fork {
  from: Point;
  to: Point;
}

/** Draws everything that lies under the buttons of a land's stops and detours. */
export function terrain(land: number, trail: Trail, forks: Fork[]) {
  const { path, ridges } = trail;
  const streams = hasStream(land) ? trail.streams : "";
  const sidePaths = forks.map(({ from, to }) => `M${from.x} ${from.y} ${to.x} ${to.y}`).join("");
  const detours = forks.map(({ to }) => to);
  return html`<div class="terrain" aria-hidden="true">
    <svg class="ways" viewBox="0 0 100 100" preserveAspectRatio="none">
      ${ridges.map((ridge) => svg`<path class="hillside" d="${ridge}V101H-50z" />`)}
      <path class="bank" d=${streams} /><path class="current" d=${streams} /><path class="ripples" d=${streams} />
      <path class="side-path" d=${sidePaths} />
      <path class="verge" d=${path} /><path class="footpath" d=${path} /><path class="gravel" d=${path} />
    </svg>
    ${props(land, trail.spots(detours, hasStream(land)))}
  </div>`;
}
