/** Pictures and names of the tiles and blocks that come in a box. */

import "./styles.css";
import "../text/blocks";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { BOX_TILES, type BoxTileEntry } from "../engine/box-catalogue";
import { nameWithShape, tileName } from "../text/describe";
import { type Box, centreOf } from "../widgets/geometry";
import { hasLayers, USUAL_GRID } from "../widgets/grid";
import { tileShape, viewBox } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { wholeBlock } from "./solids";

/** Every tile is drawn in a frame of this size, in cells, so that all have the same scale. */
const FRAME = { width: 4.2, height: 3.4 };

/** Draws a tile or a block, as wide as its parent. */
export function boxTile(name: string) {
  return guard([name], () => {
    const { grid, cells, colour } = BOX_TILES[name] as BoxTileEntry;
    const camera = cameraAt(0);
    const [box, drawing] = hasLayers(grid)
      ? [camera.box(cells), wholeBlock(cells, colour, camera)]
      : [USUAL_GRID.box(cells), tileShape(USUAL_GRID, cells, colour)];
    return html`<svg class="box-tile" viewBox=${viewBox(frameAround(box))} aria-hidden="true">${drawing}</svg>`;
  });
}

/** Returns what a screen reader calls a tile or a block. */
export function boxTileName(name: string): string {
  return tileName(nameWithShape(name), (BOX_TILES[name] as BoxTileEntry).cells);
}

function frameAround(box: Box): Box {
  const { x, y } = centreOf(box);
  return { ...FRAME, x: x - FRAME.width / 2, y: y - FRAME.height / 2 };
}
