/** The backdrop. Drawings are 100 units high, with x = 0 at their anchor and the hills at y = 78. */

import { html, type SVGTemplateResult, svg } from "lit-html";
import type { AnimalView } from "../engine/view";
import { css } from "./css";
import { gridNamed } from "./grid";
import { tileShape, viewBox } from "./shapes";

type Drawing = SVGTemplateResult | SVGTemplateResult[];

/** What stands behind the hills and what on them, each as a left and a right group. */
export interface Landmarks {
  behind?: [Drawing, Drawing];
  before?: [Drawing, Drawing];
}

/** Puts a path, drawn upwards from its foot, at a spot. A negative size mirrors it. */
export const plant = (path: string, x: number, y: number, size = 1) =>
  svg`<path d=${path} transform="translate(${x} ${y})scale(${size} ${Math.abs(size)})" />`;

export const ACACIA =
  "M-2.5 0q2-9 1-15Q-5-21-13-26c-17 1-17-6-5-7 1-4 8-4 11-4 4-3 18-3 21 1 6 0 8 2 8 3 10 2 7 7-8 6Q5-22 1.5-15 1-7 2.5 0zM0-18q3-5 9-9H2l-2 5-2-5h-7q6 4 9 9z";
export const GIRAFFE =
  "M-6 0v-11l-1.5 4v-4q1-3 6-4 3-1 6-11l-.5-2.5L5.5-27l4 2v1.3l-3-.3Q4-16 3.5-11V0h-1l-1-9L0 0h-1l.5-9h-3L-5 0z";
export const BIRD = "M0 0q-2-3-5-1.5Q-2-4.5 0-1.5q2-4 5-1.5-3-.5-5 3z";

const HOME: Landmarks = {
  before: [
    [plant(ACACIA, 0, 84), plant(ACACIA, 36, 82, -0.32)],
    [
      plant(ACACIA, 10, 84, -0.78),
      plant(GIRAFFE, -17, 82, -0.6),
      plant(BIRD, -22, 47, 0.6),
      plant(BIRD, -13, 42, 0.45),
    ],
  ],
};

const anchored = (look: string, drawing: Drawing) =>
  html`<svg class=${look} viewBox="-50 0 100 100">${drawing}</svg>`;

const sides = (look: string, groups?: [Drawing, Drawing]) =>
  groups?.map((group, side) =>
    anchored(`${look} ${side ? "savanna-right" : "savanna-left"}`, group),
  );

const slope = (look: string, path: string) =>
  html`<svg class="savanna-slope ${look}" viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${path} /></svg>`;

/** Draws the animals that a player has earned. They stand left and right by turns, edge first. */
export function herd(animals: AnimalView[]) {
  if (!animals.length) return "";
  const ranks = Math.ceil(animals.length / 2);
  return html`<div class="herd" aria-hidden="true" ${css({ "--ranks": ranks })}>${animals.map(grazing)}</div>`;
}

function grazing({ grid: name, tiles }: AnimalView, index: number) {
  const grid = gridNamed(name);
  const box = grid.box(tiles.flatMap(({ cells }) => cells));
  const place = { "--rank": Math.floor(index / 2), "--across": box.width };
  return html`<svg class="grazing" viewBox=${viewBox(box)} ${css(place)}>${tiles.map(({ cells, colour }) => tileShape(grid, cells, colour))}</svg>`;
}

/** The home scene, or else the given land with its landmarks, and the player's animals in it. */
export function savanna(
  animals: AnimalView[] = [],
  land?: number,
  { behind, before }: Landmarks = HOME,
) {
  return html`<div class="savanna ${land === undefined ? "" : `land-${land}`}" aria-hidden="true">
    <div class="savanna-sky">
      ${anchored("savanna-sun", svg`<circle cy="73" r="36" opacity=".07" /><circle cy="73" r="28" opacity=".13" /><circle cy="73" r="21" />`)}
      ${slope("savanna-haze", "M0 71q9-3 20 2t22 4 22-1 36-4v27H0z")}
      ${sides("savanna-behind", behind)}
      ${slope("savanna-hills", "M0 80q13-8 30-1t38 1 32-3v23H0z")}
      ${sides("savanna-before", before)}
      ${slope("savanna-ground", "M0 97q20-7 46-1t54-3v9H0z")}
      ${herd(animals)}
    </div>
  </div>`;
}
