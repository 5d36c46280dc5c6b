/** A tiny block puzzle that solves itself, again and again. */

import { html } from "lit-html";
import type { FitView } from "../engine/view";
import { cardColours } from "../widgets/card-colours";
import { css } from "../widgets/css";
import { sleepSign } from "../widgets/example";
import { centreOf } from "../widgets/geometry";
import { gridNamed } from "../widgets/grid";
import { viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { solids } from "./solids";

const GAP = 0.35;

/** Draws blocks that wait in a row and then move into their case. A spare block falls asleep. */
export function example({ grid, outline, tiles }: FitView) {
  const camera = cameraAt(0);
  const box = camera.box(outline);
  const middle = centreOf(box);
  let right = box.x + box.width + GAP;
  const blocks = tiles.map(({ picture, fits, spare }, index) => {
    const cells = fits?.cells ?? picture.cells;
    const own = camera.box(cells);
    const waitsAt = { x: right + GAP + own.width / 2, y: middle.y };
    right += GAP + own.width;
    const away = `${waitsAt.x - centreOf(own).x}px ${waitsAt.y - centreOf(own).y}px`;
    const style = {
      "--left-translate": away,
      "--translate": spare ? away : "none",
      "--turn": index / tiles.length,
      translate: spare ? away : "none",
    };
    return { cells, colour: picture.colour, look: "shown", style, spare, waitsAt };
  });
  const used = blocks.filter(({ spare }) => !spare);
  const spares = blocks.filter(({ spare }) => spare);
  return html`<div class="example row" aria-hidden="true" ${css(cardColours(gridNamed(grid).entry.colours))}>
    <svg viewBox=${viewBox({ ...box, width: right - box.x }, 0.2)}>
      ${solids([], camera, outline)}${solids(used, camera)}
      ${spares.map((block) => [solids([block], camera), sleepSign(block.waitsAt)])}
    </svg>
  </div>`;
}
