/**
 * Draws the journey's twelve lands. Their shapes are in `lands/`, and their light is in
 * land-colours.css.
 *
 * A land's file has a `panorama`, which is the view to its horizon: 800 wide and 100 high, with the
 * best part in the middle, which is all that a phone shows. It also has numbered props, such as
 * `landmark-1`, which stand on the ground in front of the panorama. A prop stands on 0 0, within 60
 * by 50. The files share the shapes in `lands/shapes.svg`. Lands are counted from 0.
 *
 * Half of the lands are bright, so text never lies directly on one. Give it a patch of `--plate`.
 */

import { html, type SVGTemplateResult } from "lit-html";
import { css } from "./css";
import type { Point } from "./geometry";
import { drawings as baobabs } from "./lands/baobabs.svg?artwork";
import { drawings as caves } from "./lands/caves.svg?artwork";
import { drawings as grove } from "./lands/grove.svg?artwork";
import { drawings as meadow } from "./lands/meadow.svg?artwork";
import { drawings as river } from "./lands/river.svg?artwork";
import { drawings as rocks } from "./lands/rocks.svg?artwork";
import { drawings as saltPan } from "./lands/salt-pan.svg?artwork";
import { drawings as starryNight } from "./lands/starry-night.svg?artwork";
import { drawings as summit } from "./lands/summit.svg?artwork";
import { drawings as termiteHills } from "./lands/termite-hills.svg?artwork";
import { drawings as volcano } from "./lands/volcano.svg?artwork";
import { drawings as waterhole } from "./lands/waterhole.svg?artwork";

const LANDS = [
  meadow,
  waterhole,
  grove,
  river,
  termiteHills,
  rocks,
  baobabs,
  saltPan,
  caves,
  volcano,
  starryNight,
  summit,
];

/** A landmark is large, a detail is small, and what is afloat belongs in a land's stream. */
export type PropKind = "landmark" | "detail" | "afloat";

/** A place for a prop's foot, in percent of the ground's width and height. */
export interface Spot extends Point {
  kind: PropKind;
}

/** The props of a backdrop. The landmarks keep to the sides, clear of what the screen shows. */
const BACKDROP_SPOTS: Spot[] = [
  { kind: "detail", x: 24, y: 12 },
  { kind: "detail", x: 71, y: 16 },
  { kind: "landmark", x: 90, y: 34 },
  { kind: "landmark", x: 9, y: 42 },
  { kind: "detail", x: 46, y: 30 },
  { kind: "detail", x: 80, y: 52 },
  { kind: "detail", x: 20, y: 62 },
  { kind: "detail", x: 62, y: 70 },
  { kind: "landmark", x: 93, y: 88 },
  { kind: "detail", x: 36, y: 92 },
  { kind: "detail", x: 74, y: 95 },
  { kind: "landmark", x: 7, y: 94 },
];

/** Draws a land as the backdrop of a whole screen, with props at these spots of its ground. */
export function landscape(land: number, spots = BACKDROP_SPOTS) {
  return html`<div class="landscape land-${land}" aria-hidden="true">
    <div class="land-sky">${panorama(land)}</div>
    <div class="land-ground">${props(land, spots)}</div>
  </div>`;
}

/** Draws a small picture of a land, which fills its parent. */
export function landPicture(land: number) {
  return html`<span class="landscape postcard land-${land}" aria-hidden="true">
    <span class="land-sky">${panorama(land)}</span><span class="land-ground"></span>
  </span>`;
}

/** Draws a prop at each spot. A land's props of one kind take turns, and so do their directions. */
export function props(land: number, spots: Spot[]) {
  const used = { landmark: 0, detail: 0, afloat: 0 };
  return spots.map(({ kind, x, y }) => {
    const choices = propsOf(land, kind);
    const turn = used[kind]++;
    const style = { left: `${x}%`, top: `${y}%`, "--near": y / 100, "--facing": turn % 2 ? -1 : 1 };
    return html`<svg class="prop" viewBox="-30 -50 60 50" ${css(style)}>${choices[turn % choices.length]}</svg>`;
  });
}

export function hasStream(land: number): boolean {
  return propsOf(land, "afloat").length > 0;
}

function propsOf(land: number, kind: PropKind): SVGTemplateResult[] {
  const groups = Object.entries(LANDS[land] ?? {});
  return groups.filter(([name]) => name.startsWith(kind)).map(([, drawing]) => drawing);
}

function panorama(land: number) {
  return html`<svg viewBox="-400 0 800 100" preserveAspectRatio="xMidYMax slice">${LANDS[land]?.panorama}</svg>`;
}
