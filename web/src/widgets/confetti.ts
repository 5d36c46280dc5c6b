import { html } from "lit-html";
import { css } from "./css";

const PIECES = 22;
const GOLDEN_ANGLE = 137.5;

/** Draws a burst of confetti, spread evenly around a circle. CSS animates it. */
export function confetti() {
  const piece = (_: unknown, index: number) =>
    html`<i ${css({ "--angle": `${index * GOLDEN_ANGLE}deg`, "--reach": 0.45 + (index % 5) / 8 })}></i>`;
  return html`<span class="confetti" aria-hidden="true">${Array.from({ length: PIECES }, piece)}</span>`;
}
