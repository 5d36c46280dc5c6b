/** The plan of one layer: what is filled and what is empty, seen from above. */

import { svg } from "lit-html";
import { css } from "../widgets/css";
import { type Box, centreOf } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import { outline as flatOutline, hatching, tileShape } from "../widgets/shapes";
import { cameraAt } from "./camera";
import { type Cube, cellsIn, layerOf, layersOf } from "./cubes";
import { type Group, solids } from "./solids";

/** The room to the left of a still plan for the sign of its layer, in cells. */
export const SIGN_ROOM = 1;
/** A sign's tower is slim, so it may be this many times as high as its box. */
const SIGN_HEIGHT = 1.7;
/** This is `--sand` in app/colours.css. */
const SIGN_COLOUR = "#ffc95c";
const SIGN_CAMERA = cameraAt(0);

/** Draws one layer of an outline and of the blocks in it, with rows and columns as on squares. */
export function plan(outline: readonly Cube[], groups: readonly Group[], layer: number) {
  const slice = ({ cells, colour, striped = [], look = "", style = {} }: Group) =>
    svg`<g class=${look} ${css(style)}>${tileShape(USUAL_GRID, cellsIn(cells, layer), colour)}${cellsIn(striped, layer).map((cell) => hatching(USUAL_GRID, cell))}</g>`;
  const isTop = layer === layersOf(outline).at(-1);
  const above = isTop ? groups.map((group) => aboveCase(group, layer)) : "";
  return svg`${flatOutline(USUAL_GRID, cellsIn(outline, layer))}${groups.map(slice)}${above}`;
}

/** Draws the plan of a layer with the layer's sign to its left, for a still picture. */
export function planWithSign(outline: readonly Cube[], groups: readonly Group[], layer: number) {
  const { x, y, height } = USUAL_GRID.box(cellsIn(outline, 0));
  const sign = { x: x - SIGN_ROOM, y: y + height / 2 - 0.4, width: 0.7, height: 0.8 };
  return svg`${layerSign(layer, layersOf(outline), sign)}${plan(outline, groups, layer)}`;
}

/** Draws a tower with a cube for each layer. The cube of this layer is solid, and the rest are glass. */
export function layerSign(layer: number, layers: number[], box: Box) {
  const tower = layers.map((each): Cube => [0, 0, each]);
  const picture = SIGN_CAMERA.box(tower);
  const [from, to] = [centreOf(picture), centreOf(box)];
  const scale = (SIGN_HEIGHT * box.height) / picture.height;
  const storeys = tower.map(
    (cube, each) =>
      svg`<g class="storey ${each === layer ? "" : "glass-storey"}">${solids([{ cells: [cube], colour: SIGN_COLOUR }], SIGN_CAMERA)}</g>`,
  );
  return svg`<g transform="translate(${to.x} ${to.y}) scale(${scale}) translate(${-from.x} ${-from.y})">${storeys}</g>`;
}

/** Draws a small striped square for each of a block's cubes that is higher than the top layer. */
function aboveCase({ cells, colour }: Group, top: number) {
  return cells
    .filter((cube) => layerOf(cube) > top)
    .map(
      ([row, column]) =>
        svg`<g transform="translate(${column + 0.15} ${row + 0.15}) scale(0.7)"><rect class="above-case" width="1" height="1" rx="0.15" fill=${colour} />${hatching(USUAL_GRID, [0, 0])}</g>`,
    );
}
