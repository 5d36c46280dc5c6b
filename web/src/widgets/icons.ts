import { html } from "lit-html";
import type { Icon } from "./icon-names";
import { paths } from "./icons.svg?artwork";

export type { Icon };

/** Each icon's SVG path, on a 24 by 24 grid. */
export const STROKES = paths as Record<Icon, string>;

const SOLID: Icon[] = ["play", "pause", "flip", "crown"];

export function icon(name: Icon) {
  return html`<svg class="icon ${SOLID.includes(name) ? "solid" : ""}" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
}

/** Draws an icon whose name comes from the engine. An unknown name gives a star. */
export function namedIcon(name: string) {
  return icon(name in STROKES ? (name as Icon) : "star");
}
