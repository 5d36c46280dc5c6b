/** The backdrop of every scene. Its shapes are in savanna.svg, and its colours in savanna.css. */

import { html, type SVGTemplateResult } from "lit-html";
import type { AnimalView } from "../engine/view";
import { css } from "./css";
import { gridNamed } from "./grid";
import { drawings, paths } from "./savanna.svg?artwork";
import { tileShape, viewBox } from "./shapes";

/**
 * The groups of a land's SVG file, each optional: `behind-left` and `behind-right` stand behind
 * the hills, and `before-left` and `before-right` in front of them.
 */
type Landmarks = Record<string, SVGTemplateResult>;

/** Draws the backdrop with the player's animals: the home scene, or a land of the journey. */
export function savanna(
  animals: AnimalView[] = [],
  land?: number,
  landmarks: Landmarks = drawings,
) {
  return html`<div class="savanna ${land === undefined ? "" : `land-${land}`}" aria-hidden="true">
    <div class="savanna-sky">
      ${unstretched("savanna-sun", drawings.sun)}
      ${slope("savanna-haze", paths.haze)}
      ${unstretched("savanna-behind savanna-left", landmarks["behind-left"])}
      ${unstretched("savanna-behind savanna-right", landmarks["behind-right"])}
      ${slope("savanna-hills", paths.hills)}
      ${unstretched("savanna-before savanna-left", landmarks["before-left"])}
      ${unstretched("savanna-before savanna-right", landmarks["before-right"])}
      ${slope("savanna-ground", paths.ground)}
      ${herd(animals)}
    </div>
  </div>`;
}

/** Draws a part of the scene that keeps its proportions, centred on the drawing's x = 0. */
function unstretched(classes: string, drawing: SVGTemplateResult | undefined) {
  return drawing ? html`<svg class=${classes} viewBox="-50 0 100 100">${drawing}</svg>` : "";
}

/** Draws a line of hills, stretched to the width of the screen. */
function slope(classes: string, path: string | undefined) {
  return html`<svg class="savanna-slope ${classes}" viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${path} /></svg>`;
}

/** Draws the animals that a player has earned. They stand left and right by turns, edge first. */
export function herd(animals: AnimalView[]) {
  if (!animals.length) return "";
  const ranks = Math.ceil(animals.length / 2);
  return html`<div class="herd" aria-hidden="true" ${css({ "--ranks": ranks })}>${animals.map(herdAnimal)}</div>`;
}

/** Draws one animal of the herd from the tiles that it is made of. */
function herdAnimal({ grid: name, tiles }: AnimalView, index: number) {
  const grid = gridNamed(name);
  const box = grid.box(tiles.flatMap(({ cells }) => cells));
  const style = { "--rank": Math.floor(index / 2), "--across": box.width };
  return html`<svg class="grazing" viewBox=${viewBox(box)} ${css(style)}>${tiles.map(({ cells, colour }) => tileShape(grid, cells, colour))}</svg>`;
}
