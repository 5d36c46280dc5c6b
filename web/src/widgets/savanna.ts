/** The backdrop of every scene outside the journey. Its shapes are in savanna.svg, and its colours in savanna.css. */

import { html, type SVGTemplateResult } from "lit-html";
import type { AnimalView } from "../engine/view";
import { css } from "./css";
import { gridNamed } from "./grid";
import { drawings, paths } from "./savanna.svg?artwork";
import { tileShape, viewBox } from "./shapes";

/** Draws the backdrop, with the player's earned animals on its horizon. */
export function savanna(animals: AnimalView[] = []) {
  return html`<div class="savanna" aria-hidden="true">
    <div class="savanna-sky">
      ${unstretched("savanna-sun", drawings.sun)}
      ${slope("savanna-haze", paths.haze)}
      ${slope("savanna-hills", paths.hills)}
      ${unstretched("savanna-before savanna-left", drawings["before-left"])}
      ${unstretched("savanna-before savanna-right", drawings["before-right"])}
      ${slope("savanna-ground", paths.ground)}
      ${herd(animals)}
    </div>
  </div>`;
}

/** Draws a part of the scene that keeps its proportions, centred on the drawing's x = 0. */
function unstretched(classes: string, drawing: SVGTemplateResult | undefined) {
  return html`<svg class=${classes} viewBox="-50 0 100 100">${drawing}</svg>`;
}

/** Draws a line of hills, stretched to the width of the screen. */
function slope(classes: string, path: string | undefined) {
  return html`<svg class="savanna-slope ${classes}" viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${path} /></svg>`;
}

/** Draws the animals that a player has earned. They join the left and the right flank by turns. */
export function herd(animals: AnimalView[]) {
  if (!animals.length) return "";
  const flank = (side: number) =>
    html`<div class="flank">${animals.filter((_, index) => index % 2 === side).map(herdAnimal)}</div>`;
  return html`<div class="herd" aria-hidden="true">${flank(0)}${flank(1)}</div>`;
}

/** Draws one animal of the herd from the tiles that it is made of. */
function herdAnimal({ grid: name, tiles }: AnimalView) {
  const grid = gridNamed(name);
  const box = grid.box(tiles.flatMap(({ cells }) => cells));
  return html`<svg class="grazing" viewBox=${viewBox(box)} preserveAspectRatio="xMidYMax" ${css({ "--across": box.width })}>${tiles.map(({ cells, colour }) => tileShape(grid, cells, colour))}</svg>`;
}
