/**
 * Draws blocks and the glass case, cube by cube from the back to the front. Equal cubes on one
 * lattice cannot hide each other in a circle, so that order is right from every side.
 */

import { type SVGTemplateResult, svg } from "lit-html";
import { studs } from "../widgets/contour";
import { css } from "../widgets/css";
import { USUAL_GRID } from "../widgets/grid";
import { outline as flatOutline } from "../widgets/shapes";
import type { Camera } from "./camera";
import { type Cube, cellsIn, layerOf, memberOf, moved } from "./cubes";
import { type Edge, edgePath, edgesOf, facePath, facesOf, stripesPath } from "./faces";
import { lightOn, shaded } from "./paint";
import { hiddenCubes } from "./sight";

/** One block, or any group of cubes that is drawn as one solid. */
export interface Group {
  cells: readonly Cube[];
  /** The colour must be written as `#rrggbb`. */
  colour: string;
  /** The cubes that stick out, which get stripes. */
  striped?: readonly Cube[];
  /** A class for each of the group's cubes. */
  look?: string;
  /** Custom properties for each of the group's cubes, which that class may use. */
  style?: Record<string, string | number>;
}

/** The width of the lighter square on each face, which makes the cubes easy to count. */
const STUD = 0.62;

/** Draws blocks. With an outline, they stand on its floor, and its empty cubes are of glass. */
export function solids(groups: readonly Group[], camera: Camera, outline: readonly Cube[] = []) {
  const isFilled = memberOf(groups.flatMap(({ cells }) => cells));
  const isInCase = memberOf(outline);
  const glass = outline
    .filter((cube) => !isFilled(cube))
    .map((cube) => ({ cube, picture: glassCube(cube, isInCase, camera) }));
  const blocks = groups.flatMap((group) => {
    const isInBlock = memberOf(group.cells);
    return group.cells.map((cube) => ({
      cube,
      picture: solidCube(cube, group, isInBlock, camera),
    }));
  });
  const backToFront = [...glass, ...blocks].sort(
    (a, b) => camera.nearness(a.cube) - camera.nearness(b.cube),
  );
  return svg`${outline.length ? floor(outline, isFilled, camera) : ""}${backToFront.map(({ picture }) => picture)}`;
}

/** Draws one block by itself. Its hidden cubes show through, so that its shape can be told. */
export function wholeBlock(cells: readonly Cube[], colour: string, camera: Camera) {
  const hidden = hiddenCubes(cells, camera).map((cube) => ({ cells: [cube], colour }));
  const seenThrough = hidden.length
    ? svg`<g class="seen-through">${solids(hidden, camera)}</g>`
    : "";
  return svg`${solids([{ cells, colour }], camera)}${seenThrough}`;
}

/** Draws the outline on the floor, with a shadow in each hollow under a block. */
export function floor(outline: readonly Cube[], isFilled: (cube: Cube) => boolean, camera: Camera) {
  const cells = cellsIn(outline, 0);
  const hollows = cells.filter((cell) => isFilled(moved(cell, [0, 0, 1])));
  return svg`<g transform=${camera.ontoFloor}>${flatOutline(USUAL_GRID, cells)}<path class="under-block" d=${studs(USUAL_GRID, hollows, 0.14, 0.36)} /></g>`;
}

/** Draws the faces of one cube that the player may see, and the block's edges along them. */
function solidCube(
  cube: Cube,
  { colour, striped = [], look = "", style = {} }: Group,
  isInBlock: (cube: Cube) => boolean,
  camera: Camera,
): SVGTemplateResult {
  const faces = facesOf(cube, isInBlock).filter(({ normal }) => camera.sees(normal));
  const edges = faces.flatMap((face) => edgesOf(face, isInBlock));
  // An edge between two faces that are both in sight catches the light.
  const isLit = ({ toward }: Edge) => camera.sees(toward) && !isInBlock(moved(cube, toward));
  const lines = (some: Edge[]) => some.map((edge) => edgePath(edge, camera)).join("");
  const stripes = memberOf(striped)(cube) ? faces.map((face) => stripesPath(face, camera)) : [];
  return svg`<g class="block-cube ${look}" ${css(style)}>${faces.map((face) => {
    const light = lightOn(face.normal, camera);
    return svg`<path d=${facePath(face, camera)} fill=${shaded(colour, light)} stroke=${shaded(colour, light - 0.2)} />`;
  })}<path class="cube-studs" d=${faces.map((face) => facePath(face, camera, STUD)).join("")} />${
    stripes.length ? svg`<path class="cube-stripes" d=${stripes.join("")} />` : ""
  }<path class="cube-edges" d=${lines(edges.filter(isLit))} stroke=${shaded(colour, 0.45)} /><path class="cube-edges" d=${lines(edges.filter((edge) => !isLit(edge)))} stroke=${shaded(colour, -0.68)} /></g>`;
}

/** Draws the walls of the case around one empty cube. The case has no lid. */
function glassCube(cube: Cube, isInCase: (cube: Cube) => boolean, camera: Camera) {
  const walls = facesOf(cube, isInCase).filter(({ normal }) => layerOf(normal) === 0);
  return svg`${walls.map((wall) => {
    const side = camera.sees(wall.normal) ? "near" : "";
    const edges = edgesOf(wall, isInCase).filter(({ toward }) => layerOf(toward) >= 0);
    const lines = edges.map((edge) => edgePath(edge, camera)).join("");
    return svg`<path class="pane ${side}" d=${facePath(wall, camera)} /><path class="pane-edges ${side}" d=${lines} />`;
  })}`;
}
