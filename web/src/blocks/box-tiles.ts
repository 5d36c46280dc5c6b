/** Pictures and names of the tiles and blocks that come in a box. */

import "./styles.css";
import "../text/blocks";
import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { BOX_TILES, type BoxTileEntry } from "../engine/box-catalogue";
import { nameWithShape, tileName } from "../text/describe";
import { centreOf } from "../widgets/geometry";
import { hasLayers, USUAL_GRID } from "../widgets/grid";
import { tileShape } from "../widgets/shapes";
import { Camera, cameraAt } from "./camera";
import { type Cube, layerOf, type Vector } from "./cubes";
import { wholeBlock } from "./solids";

/** Every tile is drawn in this frame, which is measured in cells, so all have the same scale. */
const FRAME = "-2.1 -1.75 4.2 3.5";

/** Draws a tile or a block, as wide as its parent. */
export function boxTile(name: string) {
  return html`<svg class="box-tile" viewBox=${FRAME} aria-hidden="true">${centredTile(name)}</svg>`;
}

/** Draws a tile or a block around the origin, as part of a larger picture. A cell is 1 wide. */
export function centredTile(name: string) {
  return guard([name], () => {
    const { box, drawing } = drawingOf(name);
    const { x, y } = centreOf(box);
    return svg`<g transform="translate(${-x} ${-y})">${drawing}</g>`;
  });
}

/** Returns what a screen reader calls a tile or a block. */
export function boxTileName(name: string): string {
  return tileName(nameWithShape(name), entryOf(name).cells);
}

/** Returns how to show a block. The engine chooses the pose, and prints the block in it too. */
export function portraitOf(name: string): { cubes: Cube[]; camera: Camera } {
  const { cells, is_from_left } = entryOf(name);
  return { cubes: cells, camera: is_from_left ? cameraAt(0) : mirroredCamera(cameraAt(0)) };
}

function drawingOf(name: string) {
  const { grid, cells, colour } = entryOf(name);
  if (!hasLayers(grid)) {
    return { box: USUAL_GRID.box(cells), drawing: tileShape(USUAL_GRID, cells, colour) };
  }
  const { cubes, camera } = portraitOf(name);
  return { box: camera.box(cubes), drawing: wholeBlock(cubes, colour, camera) };
}

function entryOf(name: string): BoxTileEntry {
  return BOX_TILES[name] as BoxTileEntry;
}

function mirrored(cube: Cube): Vector {
  return [cube[0], -cube[1], layerOf(cube)];
}

/** Returns the camera that stands as far to the other side. Its right is still on the right. */
function mirroredCamera({ right, down, near }: Camera): Camera {
  return new Camera([-right[0], right[1], -right[2]], mirrored(down), mirrored(near));
}
