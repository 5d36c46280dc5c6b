/** Every spot at which a block fits can be reached in every way, from all four sides. */

import { describe, expect, test, vi } from "vitest";
import type { Block } from "../../src/blocks/block";
import { cellsIn, floorBelow, moved, topOf } from "../../src/blocks/cubes";
import { posesOnOffer } from "../../src/blocks/sides";
import type { Cell, SeatView } from "../../src/engine/view";
import { centreOf, type Point, plus } from "../../src/widgets/geometry";
import { SeededRandom } from "../seeded-random";
import { AIMS, fitsOn, shakyDrops } from "./aims";
import { bench, Game } from "./bench";

vi.mock("../../src/widgets/sound", () => ({ sound() {} }));
vi.mock("../../src/platform/speech", () => ({ say() {} }));

const random = new SeededRandom(31);
/** Boards with one and with two blocks in the building. */
const BOARDS: SeatView[] = ["a", "b", "c", "d"].flatMap((seed) => {
  const game = new Game(seed);
  return [0, 1].map((tile) => {
    game.layAnywhere(tile, random);
    return game.board;
  });
});

type Bench = ReturnType<typeof bench>;
type Way = (at: Bench, block: Block, spot: Cell) => void;

/** Returns a way that drags any top face of the block to the point that `aim` gives for its cube. */
function dragging(aim: (at: Bench, cube: Cell, block: Block, spot: Cell) => Point): Way {
  return (at, block, spot) => {
    const square = random.any(block.squaresInSight);
    const goal = aim(at, plus(spot, block.pose.squares[square]), block, spot);
    at.hand.carry(block.centreOfSquare(square), goal);
    at.hand.send("up", goal);
  };
}

const WAYS: Record<string, Way> = {
  "by a finger on the floor cell": dragging(({ viewpoint }, cube) =>
    viewpoint.toSeat(floorBelow(cube)),
  ),
  "by a finger in the plan": dragging(({ viewpoint }, cube) => viewpoint.inPlan(cube)),
  "by moving the block's picture onto the place": ({ hand, viewpoint, layout }, block, spot) => {
    const first = centreOf(layout.scene);
    hand.carry(block.centre, first);
    const [drawn, wanted] = [
      block.centreOfSquare(0),
      viewpoint.toSeat(topOf(plus(spot, block.pose.squares[0]))),
    ];
    const goal = { x: first.x + wanted.x - drawn.x, y: first.y + wanted.y - drawn.y };
    hand.send("move", goal);
    hand.send("up", goal);
  },
  "by a tap on its dot in the plan": ({ hand, gestures, viewpoint }, block, spot) => {
    gestures.chosen = block;
    hand.tap(viewpoint.inPlan(plus(spot, block.anchor)));
  },
  "by a tap on its dot in the building, if that shows": (
    { hand, gestures, viewpoint },
    block,
    spot,
  ) => {
    gestures.chosen = block;
    hand.tap(block.dotInBuilding(spot) ?? viewpoint.inPlan(plus(spot, block.anchor)));
  },
  "by the arrow keys, as the plan is seen": ({ hand, viewpoint, layout }, block, [row, column]) => {
    const [from, to] = [viewpoint.inPlan([0, 0]), viewpoint.inPlan([row, column])];
    const walk = (pixels: number, back: string, forth: string) => {
      const steps = Math.round(Math.abs(pixels) / layout.planCell);
      for (let step = 0; step < steps; step++) hand.press(block, pixels < 0 ? back : forth);
    };
    hand.press(block, "Enter");
    walk(to.x - from.x, "ArrowLeft", "ArrowRight");
    walk(to.y - from.y, "ArrowUp", "ArrowDown");
    hand.press(block, "Enter");
  },
};

test("the boards have spots on both layers", () => {
  const layers = BOARDS.flatMap(fitsOn).map(({ spot }) => spot[2]);
  for (const layer of [0, 1])
    expect(layers.filter((each) => each === layer).length).toBeGreaterThan(10);
});

test.each(Object.keys(AIMS))("a shaky drop that is aimed by the %s lands rightly", (way) => {
  const { right, fitting } = shakyDrops(BOARDS, way, new SeededRandom(1));
  expect(right).toBeGreaterThan(0.88);
  expect(fitting).toBeGreaterThan(0.96);
});

test("the place that a hint shows catches a drop that is aimed at its middle", () => {
  expect(shakyDrops(BOARDS, "middle", new SeededRandom(1), true).right).toBeGreaterThan(0.97);
});

test("the middle of a floor cell takes the held cube, even where the block does not fit", () => {
  for (const board of BOARDS) {
    const at = bench(board, random.below(4));
    for (const [row, column] of cellsIn(board.outline, 0)) {
      const block = at.reset(3, board.tiles[3].pose);
      const square = random.any(block.squaresInSight);
      const goal = at.viewpoint.toSeat(floorBelow([row, column]));
      at.hand.carry(block.centreOfSquare(square), goal);
      at.hand.send("up", goal);
      expect(block.cells[square].slice(0, 2)).toEqual([row, column]);
    }
  }
});

test("a block that is let go over a pile never goes back to the tray", () => {
  const game = new Game("pile");
  for (const tile of [0, 1, 2])
    game.play({ do: "lay", tile, pose: game.board.tiles[tile].pose, row: 1, column: 1 });
  const at = bench(game.board, 0);
  for (const [row, column] of cellsIn(game.board.outline, 0)) {
    const block = at.reset(3, game.board.tiles[3].pose);
    const goal = at.viewpoint.toSeat([row + 0.7, column + 0.3]);
    at.hand.carry(block.pointInSight, goal);
    at.hand.send("up", goal);
    expect(block.spot).not.toBeNull();
  }
});

describe.each([0, 1, 2, 3])("with the board turned by %i quarters", (quarters) => {
  const benches = BOARDS.map((board) => ({ board, at: bench(board, quarters) }));

  test.each(Object.keys(WAYS))("every spot is reached %s", (way) => {
    for (const { board, at } of benches) {
      for (const { tile, pose, spot } of fitsOn(board)) {
        WAYS[way](at, at.reset(tile, pose), spot);
        expect(at.moves).toEqual([{ do: "lay", tile, pose, row: spot[0], column: spot[1] }]);
      }
    }
  });

  test("a block in the building moves to each of its spots, by sight and by the floor", () => {
    for (const { board, at } of benches) {
      const { pose, poses } = board.tiles[0];
      for (const spot of poses[pose].spots) {
        for (const aim of [topOf, floorBelow]) {
          const block = at.reset(0, pose);
          const [square] = block.squaresInSight;
          if (square === undefined) continue; // it is buried, which the next test covers
          const goal = at.viewpoint.toSeat(aim(moved(spot, block.pose.squares[square])));
          at.hand.carry(block.centreOfSquare(square), goal);
          at.hand.send("up", goal);
          expect(block.spot).toEqual(spot);
        }
      }
    }
  });

  test("any block is taken back from each of its cubes in a plan, and from its slot", () => {
    for (const { board, at } of benches) {
      const { pose, poses, lie } = board.tiles[0];
      const slot = centreOf(at.layout.slots[0]);
      for (const square of poses[pose].squares) {
        at.reset();
        at.hand.carry(at.viewpoint.inPlan(plus(lie.spot, square)), centreOf(at.layout.sides));
        at.hand.send("up", centreOf(at.layout.sides));
        expect(at.moves).toEqual([{ do: "stow", tile: 0, pose }]);
      }
      at.reset();
      at.hand.tap(slot);
      expect(at.moves).toEqual([{ do: "stow", tile: 0, pose }]);
    }
  });

  test("a side's button and taps lead to every pose that fits anywhere", () => {
    for (const { at } of benches) {
      at.reset();
      for (const block of at.blocks.filter(({ spot }) => !spot)) {
        const reached = posesOnOffer(block, at.viewpoint.camera).flatMap((pose) => {
          at.gestures.change(block, pose, 0);
          return [1, 2, 3, 4].map(() => {
            at.hand.tap(block.centre);
            return block.poseNumber;
          });
        });
        const fitting = block.view.poses.flatMap(({ spots }, pose) => (spots.length ? pose : []));
        expect(reached).toEqual(expect.arrayContaining(fitting));
      }
    }
  });
});
