import { html } from "lit-html";
import type { Symbol as DieSymbol } from "../engine/view";
import { t } from "../text/text";
import { icon } from "./icons";

const FACES: DieSymbol[] = ["sun", "mountain", "river", "leaf", "moon", "star"];

/** Draws the die as a cube, with `symbol` on the face that lands in front. */
export function die(motion: "resting" | "tumbling" | "landing", symbol: DieSymbol | null) {
  const faces = symbol ? [symbol, ...FACES.filter((face) => face !== symbol)] : FACES;
  return html`<span class="die ${motion}" aria-hidden="true">
    <span class="cube">${faces.map((face) => html`<span class="face">${icon(face)}</span>`)}</span>
  </span>`;
}

/** Draws the face that was rolled, or a question mark before the roll. */
export function rolledDie(symbol: DieSymbol | null) {
  return symbol
    ? html`<span class="rolled face" role="img" aria-label=${t(`symbol.${symbol}`)}>${icon(symbol)}</span>`
    : html`<span class="rolled face blank">${icon("question")}</span>`;
}
