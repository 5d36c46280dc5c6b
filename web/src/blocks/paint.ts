/** The shades of a block's colour. Light falls from above, and a little from the front. */

import type { Camera } from "./camera";
import type { Vector } from "./cubes";

/** Lit faces tend to a warm white, and shaded faces to a dark plum, as the page does. */
const LIGHT = "#fff7e6";
const DARK = "#2e1226";

/** Returns a colour made lighter by a share between 0 and 1, or darker by a negative share. */
export function shaded(colour: string, share: number): string {
  const other = share > 0 ? LIGHT : DARK;
  const channels = [1, 3, 5].map((start) => {
    const read = (hex: string) => Number.parseInt(hex.slice(start, start + 2), 16);
    return Math.round(read(colour) + (read(other) - read(colour)) * Math.abs(share));
  });
  return `rgb(${channels.join(" ")})`;
}

/** Returns the share by which a face that points this way is lighter than its block's colour. */
export function lightOn(normal: Vector, camera: Camera): number {
  const { x, y } = camera.project(normal);
  return 0.27 * x - 0.36 * y - 0.11;
}
