/** Players who aim a block at a place where it fits, each in their own way and with a shaky hand. */

import type { Block } from "../../src/blocks/block";
import { balanceOf, cellsIn, floorBelow, layerOf, moved, topOf } from "../../src/blocks/cubes";
import type { Cell, SeatView } from "../../src/engine/view";
import { centreOf, type Point, plus, rotated } from "../../src/widgets/geometry";
import type { SeededRandom } from "../seeded-random";
import { bench } from "./bench";

type Bench = ReturnType<typeof bench>;
/** Returns where a steady finger would lift, with one cube of a block in hand. */
type Aim = (at: Bench, block: Block, spot: Cell, held: Cell) => Point;

export const AIMS: Record<string, Aim> = {
  picture: ({ viewpoint, layout }, block, spot) => {
    const finger = centreOf(layout.scene);
    const drawn = block.centreOfSquare(0);
    const wanted = viewpoint.toSeat(topOf(plus(spot, block.pose.squares[0])));
    return { x: finger.x + wanted.x - drawn.x, y: finger.y + wanted.y - drawn.y };
  },
  middle: ({ viewpoint }, block, spot) =>
    viewpoint.toSeat(moved(spot, balanceOf(block.pose.squares))),
  floor: ({ viewpoint }, _, spot, held) => viewpoint.toSeat(floorBelow(plus(spot, held))),
  "cube in a plan": ({ viewpoint }, _, spot, held) => viewpoint.inPlan(plus(spot, held)),
  "middle in a plan": ({ viewpoint }, block, spot, held) => {
    const [row, column] = moved(spot, balanceOf(cellsIn(block.pose.squares, layerOf(held))));
    return viewpoint.inPlan([row - 0.5, column - 0.5, layerOf(spot) + layerOf(held)]);
  },
};

/** A finger lifts up to this far from where it was aimed, in cubes. */
const SHAKE = 0.5;

/** Returns the shares of shaky drops that land where they were aimed, and that fit anywhere. */
export function shakyDrops(
  boards: SeatView[],
  way: string,
  random: SeededRandom,
  isHinted = false,
) {
  const drops = boards.flatMap((board) => {
    const at = bench(board, random.below(4));
    const cell = way.endsWith("plan") ? at.layout.planCell : at.layout.cell;
    return fitsOn(board).map(({ tile, pose, spot }) => {
      const block = at.reset(tile, pose);
      const { squares } = block.pose;
      if (isHinted) block.goal = squares.map((square) => plus(spot, square));
      const square = random.any(block.squaresInSight);
      at.hand.carry(block.centreOfSquare(square), centreOf(at.layout.scene));
      const { x, y } = AIMS[way](at, block, spot, squares[square]);
      const length = SHAKE * cell * Math.sqrt(random.below(100) / 100);
      const miss = rotated({ x: length, y: 0 }, random.below(360));
      for (const kind of ["move", "up"] as const)
        at.hand.send(kind, { x: x + miss.x, y: y + miss.y });
      return { isRight: String(block.spot) === String(spot), fits: block.placed };
    });
  });
  return {
    right: drops.filter(({ isRight }) => isRight).length / drops.length,
    fitting: drops.filter(({ fits }) => fits).length / drops.length,
  };
}

/** Returns each waiting block, pose and spot that fits on a board. */
export function fitsOn({ tiles }: SeatView) {
  return tiles.flatMap(({ poses, lie }, tile) =>
    lie ? [] : poses.flatMap(({ spots }, pose) => spots.map((spot) => ({ tile, pose, spot }))),
  );
}
