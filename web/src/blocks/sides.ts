/** The row of small pictures from which the player picks which side of a block is down. */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Gestures } from "../board/gestures";
import type { Cell } from "../engine/view";
import { timeOf } from "../platform/input";
import { cellsText, tileName } from "../text/describe";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { type Box, centreOf, inPixels } from "../widgets/geometry";
import { icon } from "../widgets/icons";
import { press } from "../widgets/press";
import { viewBox } from "../widgets/shapes";
import type { Block } from "./block";
import type { Camera } from "./camera";
import { largest, sideBoxes } from "./layout";
import { clearest } from "./sight";
import { wholeBlock } from "./solids";
import type { Viewpoint } from "./viewpoint";

/** Returns the pose that each of a block's buttons leads to: the turn that shows its side best. */
export function posesOnOffer(block: Block, camera: Camera): number[] {
  const shapeOf = (pose: number) => block.poseView(pose).squares;
  return block.view.sides.map((side) => clearest(block.turnsOf(side), shapeOf, camera));
}

/** Returns the index of the side on which a block can be turned to match its goal, or -1. */
export function sideForGoal(block: Block): number {
  return block.view.sides.findIndex((side) =>
    block.turnsOf(side).some((pose) => block.matchesGoal(pose)),
  );
}

/**
 * Draws a button for each of a block's sides. The button of the side that is down faces as the
 * block does, and turns the block. `calledFor` has the indexes of the buttons that a hint points to.
 */
export function sideButtons(
  block: Block,
  { camera, layout }: Viewpoint,
  gestures: Gestures,
  calledFor: number[],
) {
  const { name, colour, sides } = block.view;
  const current = sides.findIndex((side) => block.turnsOf(side).includes(block.poseNumber));
  return guard([block, camera, block.poseNumber, String(calledFor)], () => {
    const poses = posesOnOffer(block, camera).map((pose, index) =>
      index === current ? block.poseNumber : pose,
    );
    const shapes = poses.map((pose) => block.poseView(pose).squares);
    const { width, height } = largest(shapes.map((cubes) => camera.box(cubes)));
    const boxes = sideBoxes(layout, poses.length);
    const buttons = poses.map((pose, index) => {
      const cells = shapes[index] as Cell[];
      const { x, y } = centreOf(camera.box(cells));
      const frame = { x: x - width / 2, y: y - height / 2, width, height };
      const label = t("side-down", { tile: tileName(name, cells), cells: cellsText(cells) });
      const pick = (event: Event) =>
        gestures.change(block, index === current ? "turn" : pose, timeOf(event));
      return html`<button type="button" class="side-down edged ${calledFor.includes(index) ? "called-for" : ""}" tabindex="-1" data-flip=${name} aria-pressed=${index === current} aria-label=${label} ${css(inPixels(boxes[index] as Box))} ${press(pick)}>
        <svg viewBox=${viewBox(frame, 0.1)} aria-hidden="true">${wholeBlock(cells, colour, camera)}</svg>
        ${calledFor.includes(index) ? html`<span class="side-badge centred">${icon("tip")}</span>` : ""}
      </button>`;
    });
    return html`<div class="side-row" ${css(inPixels(layout.sides))}></div>${buttons}`;
  });
}
