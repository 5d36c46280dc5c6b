/** The hand that shows a new player what to do next. It acts out the engine's gesture. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { GestureView, HintView } from "../engine/view";
import { css } from "../widgets/css";
import { type Box, centreOf, type Point, plus } from "../widgets/geometry";
import { dashedAt } from "./ghost";
import { paths } from "./hand.svg?artwork";
import { coreOf, middleSquare } from "./landing";
import type { Layout } from "./layout";
import type { Piece } from "./piece";

/** Draws a hand that acts out the hint's gesture, and a dashed shape where the tile should go. */
export function coach(
  hint: HintView,
  pieces: Piece[],
  layout: Layout,
  flipBox: (piece: Piece) => Box,
) {
  const piece = pieces[hint.tile ?? -1];
  if (!hint.gesture || !piece) return "";
  const { motion, spot } = hint.gesture;
  const [from, to = from] = fingerPath(hint.gesture, piece, layout, flipBox(piece));
  const hand = html`
    <svg class="trail" aria-hidden="true"><path d="M${from.x} ${from.y}L${to.x} ${to.y}" /></svg>
    <div class="hand" data-gesture=${motion} ${css({ "--from": `${from.x}px ${from.y}px`, "--to": `${to.x}px ${to.y}px` })}>
      <svg viewBox="0 0 40 48" aria-hidden="true">
        <path d=${paths.hand} />
      </svg>
    </div>`;
  const target = spot && piece.pose.squares.map((square) => plus(spot, square));
  return html`
    ${target ? dashedAt(target, piece.view.colour, layout) : ""}
    ${pieces.some(({ held }) => held) ? "" : keyed(`${motion} ${piece.index}`, hand)}`;
}

/** Returns where the hand's finger comes down and, for a drag, where it lifts. */
function fingerPath(
  gesture: GestureView,
  piece: Piece,
  layout: Layout,
  flipBox: Box,
): [Point, Point?] {
  const { motion, square, spot } = gesture;
  // Low on the button, so that its picture stays in sight.
  if (motion === "flip")
    return [{ x: flipBox.x + flipBox.width * 0.62, y: flipBox.y + flipBox.height * 0.74 }];
  if (motion === "turn") return [piece.centreOfSquare(square)];
  const { squares } = piece.pose;
  if (!spot) return [piece.pointInSight, centreOf(layout.slots[piece.index] as Box)];
  const grip = middleSquare(layout.grid, squares);
  const end = coreOf(plus(spot, squares[grip] ?? [0, 0]), layout);
  return [piece.centreOfSquare(grip), centreOf(end)];
}
