/** The signs of a hint on cubes, in the building and in the plans. */

import { svg } from "lit-html";
import { flawed, type MarkPainter, onCell, questionMark } from "../board/hint-marks";
import type { Cell, WrongWayView } from "../engine/view";
import { css } from "../widgets/css";
import { squareAround } from "../widgets/geometry";
import { USUAL_GRID } from "../widgets/grid";
import { STROKES } from "../widgets/icons";
import { inBuilding, inPlans, overSeat } from "./building";
import { balanceOf, cellsIn, middleOf } from "./cubes";
import { dashedBlock, dashedCubes, type Scene } from "./ghost";
import { isInSight } from "./sight";

/** The colours of cubes that a hint is about: `--sand` and `--wrong` in app/colours.css. */
export const COLOURS = { sought: "#ffc95c", wrong: "#d92b45" };
/** The width of a question mark in the building, in cubes. */
const SIGN = 0.56;

export function blockMarkPainter(scene: Scene, hand: MarkPainter["hand"]): MarkPainter {
  const { viewpoint } = scene;
  return {
    hand,
    cells: (cubes, look) => [
      overSeat(viewpoint, "hint", [
        dashedCubes(
          { cells: cubes, colour: look ? COLOURS.wrong : COLOURS.sought },
          scene,
          "marked",
        ),
        flawsInPlans(cubes, look, scene),
      ]),
      questionMarks(cubes, look, scene),
    ],
    wrongWays: (ways) =>
      overSeat(
        viewpoint,
        "tries",
        ways.map((way, turn) => wrongWay(way, turn, scene)),
      ),
  };
}

/** Draws a question mark in the middle of each of these cubes that no block hides. */
function questionMarks(cubes: Cell[], look: string, { filled, viewpoint }: Scene) {
  const { camera, layout } = viewpoint;
  return cubes
    .map(middleOf)
    .filter((middle) => isInSight(middle, filled, camera))
    .sort((a, b) => camera.nearness(a) - camera.nearness(b))
    .map((middle) =>
      questionMark(squareAround(viewpoint.toSeat(middle), SIGN * layout.cell), look),
    );
}

function flawsInPlans(cubes: Cell[], look: string, { viewpoint }: Scene) {
  return inPlans(viewpoint, (layer) =>
    cellsIn(cubes, layer).map(([row, column]) => {
      const upright = `rotate(${-90 * viewpoint.quarters} ${column + 0.5} ${row + 0.5})`;
      return svg`<g transform=${upright}>${flawed(USUAL_GRID, [[row, column]], look)}</g>`;
    }),
  );
}

/** Draws a wrong placement, crossed out. CSS shows the placements one after another. */
function wrongWay({ tile, cells }: WrongWayView, turn: number, scene: Scene) {
  const { x, y } = scene.viewpoint.camera.project(balanceOf(tile.cells));
  const cross = svg`<path class="crossed-out" d=${STROKES.close} transform="translate(${x - 0.5} ${y - 0.5}) ${onCell(USUAL_GRID, [0, 0], 1.5)}" />`;
  return svg`<g class="tried" ${css({ "--turn": turn })}>
    ${dashedBlock(tile, scene, `tried-${turn}`)}${flawsInPlans(cells, "wrong", scene)}${inBuilding(scene.viewpoint, cross)}
  </g>`;
}
