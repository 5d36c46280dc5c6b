/** During the roll: pictures of the tiles, which fly from the card's chosen set to the tray. */

import { html, type SVGTemplateResult } from "lit-html";
import type { Symbol as DieSymbol, SetView } from "../engine/view";
import { css } from "../widgets/css";
import { centreOf, inPixels, type Point } from "../widgets/geometry";
import { viewBox } from "../widgets/shapes";
import type { SeatLayout } from "./layout";
import type { Piece } from "./piece";

/** Draws each tile in its slot, with the start of its flight from the set that the die chose. */
export function arrivals<Tile extends Piece>(
  pieces: Tile[],
  picture: (piece: Tile) => SVGTemplateResult,
  layout: SeatLayout,
  sets: SetView[],
  symbol: DieSymbol | null,
) {
  const share = (sets.findIndex((set) => set.symbol === symbol) + 0.5) / sets.length;
  const from = startOfFlight(layout, share);
  return pieces.map((piece, index) => {
    const { centre, box: size, scale } = piece;
    const [width, height] = [size.width * layout.cell * scale, size.height * layout.cell * scale];
    const box = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
    const flight = {
      "--from": `${from.x - centre.x}px ${from.y - centre.y}px`,
      "--turn": index / pieces.length,
    };
    return html`<svg class="arrival-tile" viewBox=${viewBox(size)} aria-hidden="true" ${css({ ...inPixels(box), ...flight })}>${picture(piece)}</svg>`;
  });
}

/**
 * Returns the point that is `share` of the way along the strip of sets, or the card's middle if
 * there is no strip.
 */
function startOfFlight({ sets, card }: SeatLayout, share: number): Point {
  if (!sets) return centreOf(card);
  const { x, y } = centreOf(sets);
  return sets.height > sets.width
    ? { x, y: sets.y + sets.height * share }
    : { x: sets.x + sets.width * share, y };
}
