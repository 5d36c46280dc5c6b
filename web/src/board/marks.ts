/** Playing by taps alone: a tapped tile is chosen, and dots mark where it would fit. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { timeOf } from "../platform/input";
import { cellsText, wordsAbout } from "../text/describe";
import { css } from "../widgets/css";
import { type Box, inPixels, plus } from "../widgets/geometry";
import type { Piece } from "./piece";

/**
 * Draws a dot at each spot where the chosen tile fits. The dots are buttons for screen readers; a
 * finger's tap goes through them to the gestures.
 */
export function marks(
  piece: Piece,
  boxOf: (spot: Cell) => Box,
  lay: (spot: Cell, time: number) => void,
) {
  const { squares, spots } = piece.pose;
  return spots.map(
    (spot) => html`<button
      type="button"
      class="mark"
      tabindex="-1"
      aria-label=${wordsAbout(squares, "say.lay", { cells: cellsText(squares.map((square) => plus(spot, square))) })}
      @click=${(event: Event) => lay(spot, timeOf(event))}
      ${css({ ...inPixels(boxOf(spot)), color: piece.view.colour })}
    ></button>`,
  );
}
