/** The hand that shows a new player what to do next. It acts out the engine's hint. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Cell, HintView } from "../engine/view";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { type Box, centreOf, type Point } from "./geometry";
import { flipSize, type Layout } from "./layout";
import type { Piece } from "./piece";

interface Gesture {
  name: "drag" | "turn" | "flip" | "lift";
  from: Point;
  to: Point;
}

export function coach(hint: HintView | null, pieces: Piece[], layout: Layout) {
  const piece = pieces[hint?.tile ?? -1];
  if (!hint || !piece || hint.advice === "take") return "";
  const { name, from, to } = gesture(hint, piece, layout);
  const hand = html`
    <svg class="trail" aria-hidden="true"><path d="M${from.x} ${from.y}L${to.x} ${to.y}" /></svg>
    <div class="hand" data-gesture=${name} ${css({ "--from": `${from.x}px ${from.y}px`, "--to": `${to.x}px ${to.y}px` })}>
      <svg viewBox="0 0 40 48" aria-hidden="true">
        <path d="M11 29V6a4 4 0 0 1 8 0v13c2-3 6-2 6 1 2-2 6-1 6 2 3-2 6 0 6 3v9c0 8-5 12-12 12h-3c-6 0-9-3-12-8l-7-11c-2-4 3-7 6-3z" />
      </svg>
    </div>`;
  return html`
    <p class="advice" role="status">${t(`lesson.${name}`)}</p>
    ${pieces.some(({ held }) => held) ? "" : keyed(`${name} ${piece.index}`, hand)}`;
}

function gesture({ advice, cells }: HintView, piece: Piece, layout: Layout): Gesture {
  const slot = layout.slots[piece.index] as Box;
  const from = piece.centre;
  if (advice === "lift") return { name: "lift", from, to: centreOf(slot) };

  const spot: Cell = [cells[0]?.[0] ?? 0, Math.min(...cells.map(([, column]) => column))];
  const wanted = String(cells.map(([row, column]) => [row - spot[0], column - spot[1]]));
  if (String(piece.pose.cells) === wanted) return { name: "drag", from, to: piece.centreAt(spot) };

  const turns = piece.lie.pose < 4 ? piece.view.poses.slice(0, 4) : piece.view.poses.slice(4);
  if (turns.some((pose) => String(pose.cells) === wanted)) return { name: "turn", from, to: from };

  const half = flipSize(slot) / 2;
  const button = { x: slot.x + slot.width - half, y: slot.y + slot.height - half };
  return { name: "flip", from: button, to: button };
}
