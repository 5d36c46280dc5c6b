/**
 * The code that draws blocks. A flat game never needs it, so it is fetched once blocks are chosen
 * or pictured. A game of blocks shows the loading screen, and does not start, until it is there.
 */

import { OnDemand } from "../platform/on-demand";
import { hasLayers } from "../widgets/grid";

export const blockCode = new OnDemand(() => import("../blocks"));

/** Returns the code that draws this grid's blocks, or null if the grid is flat. */
export function blocksOn(grid: string) {
  return hasLayers(grid) ? blockCode.module : null;
}

/** Returns whether a game on these grids cannot be drawn until the code for blocks has arrived. */
export function lacksBlockCode(grids: string[]): boolean {
  return grids.some(hasLayers) && !blockCode.module;
}
