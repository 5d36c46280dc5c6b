/** The shades of a block's colour. Light falls from above, and a little from the front. */

import type { Camera } from "./camera";
import type { Vector } from "./cubes";

/** Lit faces tend to a warm white, and shaded faces to a dark plum, as the page does. */
const LIGHT = "#fff7e6";
const DARK = "#2e1226";

/** A faded colour has this share of a warm grey. */
const FADING = { grey: "#b5a9a6", share: 0.55 };

/** Returns a colour made lighter by a share between 0 and 1, or darker by a negative share. */
export function shaded(colour: string, share: number): string {
  return mixed(colour, share > 0 ? LIGHT : DARK, Math.abs(share));
}

/** Returns a greyer colour, for a block that is not the subject of its picture. */
export function faded(colour: string): string {
  return mixed(colour, FADING.grey, FADING.share);
}

/** Returns a colour with a share of another mixed in. All three are written as `#rrggbb`. */
function mixed(colour: string, other: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (hex: string) => Number.parseInt(hex.slice(start, start + 2), 16);
    const channel = Math.round(read(colour) + (read(other) - read(colour)) * share);
    return channel.toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** Returns the share by which a face that points this way is lighter than its block's colour. */
export function lightOn(normal: Vector, camera: Camera): number {
  const { x, y } = camera.project(normal);
  return 0.27 * x - 0.36 * y - 0.11;
}
