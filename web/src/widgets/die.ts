import { html } from "lit-html";
import type { Symbol as DieSymbol } from "../engine/view";
import { t } from "../text/text";
import { icon } from "./icons";

const FACES: DieSymbol[] = ["sun", "mountain", "river", "leaf", "moon", "star"];

/** The die as a cube. It lands with `symbol` in front. */
export function die(motion: "resting" | "tumbling" | "landing", symbol: DieSymbol | null) {
  const faces = symbol ? [symbol, ...FACES.filter((face) => face !== symbol)] : FACES;
  return html`<span class="die ${motion}" aria-hidden="true">
    <span class="cube">${faces.map((face) => html`<span class="face">${icon(face)}</span>`)}</span>
  </span>`;
}

/** The die as it lies once rolled. */
export function rolledDie(symbol: DieSymbol | null) {
  return symbol
    ? html`<span class="rolled face" role="img" aria-label=${t(`symbol.${symbol}`)}>${icon(symbol)}</span>`
    : html`<span class="rolled face blank">${icon("question")}</span>`;
}
