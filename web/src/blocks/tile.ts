/** The element of one block, which takes the focus and the public attributes. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { partInHint, translation } from "../board/tile";
import type { Cell, HintView } from "../engine/view";
import { tileText } from "../text/describe";
import { css } from "../widgets/css";
import { centreOf, includes, sizeOf } from "../widgets/geometry";
import { viewBox } from "../widgets/shapes";
import type { Block } from "./block";
import type { Camera } from "./camera";
import { layerOf, layersOf } from "./cubes";
import { facePath } from "./faces";
import { wholeBlock } from "./solids";

interface BlockOptions {
  cell: number;
  outline: Cell[];
  open: boolean;
  hint: HintView | null;
  /** The camera for the block at rest. */
  camera: Camera;
  /** The camera for this frame, or null if the block rests in the building, which then draws it. */
  shownBy: Camera | null;
}

/** Draws a movable block. CSS moves it and scales it, so a drag does not draw it again. */
export function blockTile(
  block: Block,
  { cell, outline, open, hint, camera, shownBy }: BlockOptions,
) {
  const { box, scale, held, spot, squaresInSight, view } = block;
  const { squares } = block.pose;
  const { hinted, marked } = partInHint(block, hint);
  const tops = squaresInSight.map((index) => squares[index] as Cell);
  // Of two top faces at one point of the screen, the player sees the higher.
  const height = Math.max(0, ...tops.map(layerOf)) + layerOf(spot ?? [0, 0]);
  return html`<div
    class="tile block ${held ? "held" : ""} ${hinted ? "hinted" : ""}"
    data-tile=${view.name}
    data-shape=${shapeText(squares)}
    data-spot=${spot ? String(spot) : nothing}
    data-slot=${block.index}
    ?data-placed=${block.placed}
    ?data-loose=${block.loose}
    ?data-marked=${marked}
    role="button"
    tabindex=${open ? 0 : nothing}
    aria-disabled=${!open}
    aria-busy=${block.isAtRest || held ? nothing : true}
    aria-label=${spot ? tileText(view.name, block.cells, outline) : tileText(view.name, squares)}
    ${css({
      "--width": `${box.width * cell * scale}px`,
      "--height": `${box.height * cell * scale}px`,
      "z-index": spot ? 3 + height : 20 + block.layer,
      translate: translation(block.centre),
    })}
  ><div class="shadow" ${css({ scale })}>${shownBy ? body(block, shownBy, cell) : ""}</div><svg class="squares" viewBox=${viewBox(box)} aria-hidden="true">
    ${tops.map((cube) => svg`<path data-square=${String(cube)} d=${facePath({ cube, normal: [0, 0, 1] }, camera)} />`)}
  </svg></div>`;
}

/** Draws a block with the middle of its picture in the middle of its element. */
function body({ pose: { squares }, view, box }: Block, camera: Camera, cell: number) {
  const { x, y } = centreOf(camera.box(squares));
  const frame = { ...box, x: x - box.width / 2, y: y - box.height / 2 };
  const size = { "--width": `${box.width * cell}px`, "--height": `${box.height * cell}px` };
  return html`<svg class="shape" viewBox=${viewBox(frame)} aria-hidden="true" ${css(size)}>
    ${guard([String(squares), String(camera.right), String(camera.down)], () => wholeBlock(squares, view.colour, camera))}
  </svg>`;
}

/** Returns a block's picture as in puzzle text, such as `##/#.|.#/..`. */
export function shapeText(cubes: Cell[]): string {
  const { width, height } = sizeOf(cubes);
  const upTo = (length: number) => [...Array(length).keys()];
  const rowText = (row: number, layer: number) =>
    upTo(width)
      .map((column) => (includes(cubes, [row, column, layer]) ? "#" : "."))
      .join("");
  return layersOf(cubes)
    .map((layer) =>
      upTo(height)
        .map((row) => rowText(row, layer))
        .join("/"),
    )
    .join("|");
}
