/** The hand that shows a new player what to do next. It acts out the engine's gesture. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Cell, Motion } from "../engine/view";
import { css } from "../widgets/css";
import { type Box, centreOf, type Point } from "../widgets/geometry";
import { paths } from "./hand.svg?artwork";
import type { SeatLayout } from "./layout";
import type { Piece } from "./piece";

/** The next motion for a tile, on its way to the cells `place`, where its offset is `spot`. */
export interface Gesture {
  motion: Motion;
  tile: number;
  place: Cell[];
  spot: Cell;
}

/** Draws a hand that acts out a gesture. `flipBox` is the button that flips the gesture's tile. */
export function coach(gesture: Gesture, pieces: Piece[], layout: SeatLayout, flipBox: Box) {
  const { motion, tile } = gesture;
  const piece = pieces[tile] as Piece;
  const [from, to = from] = fingerPath(gesture, piece, layout, flipBox);
  const hand = html`
    <svg class="trail" aria-hidden="true"><path d="M${from.x} ${from.y}L${to.x} ${to.y}" /></svg>
    <div class="hand" data-gesture=${motion} ${css({ "--from": `${from.x}px ${from.y}px`, "--to": `${to.x}px ${to.y}px` })}>
      <svg viewBox="0 0 40 48" aria-hidden="true">
        <path d=${paths.hand} />
      </svg>
    </div>`;
  return pieces.every(({ isAtRest }) => isAtRest) ? keyed(`${motion} ${tile}`, hand) : "";
}

/** Returns where the hand's finger comes down and, for a drag, where it lifts. */
function fingerPath(
  { motion, spot }: Gesture,
  piece: Piece,
  layout: SeatLayout,
  flipBox: Box,
): [Point, Point?] {
  // At the button's left edge, so that its picture stays in sight.
  if (motion === "flip")
    return [{ x: flipBox.x + flipBox.width * 0.24, y: flipBox.y + flipBox.height * 0.56 }];
  const [from, to] = piece.dragPath(spot, motion);
  if (motion === "turn") return [from];
  if (motion === "lift") return [from, centreOf(layout.slots[piece.index] as Box)];
  return [from, to];
}
