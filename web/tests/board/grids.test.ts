/** Properties of a tile under a finger, on every grid. */

import { describe, expect, test, vi } from "vitest";
import { FlatPiece } from "../../src/board/flat-piece";
import { boxAt, cellAt, coreOf } from "../../src/board/landing";
import { layOut } from "../../src/board/layout";
import type { Surface } from "../../src/board/piece";
import type { Cell, TileView } from "../../src/engine/view";
import {
  centreOf,
  contains,
  distance,
  includes,
  inset,
  minus,
  plus,
} from "../../src/widgets/geometry";
import { ALL_GRIDS, type Grid, USUAL_GRID } from "../../src/widgets/grid";

vi.mock("../../src/widgets/sound", () => ({ sound() {} }));

const SEAT = { width: 900, height: 560 };

function cellsIn(grid: Grid, rows: number, columns: number): Cell[] {
  const places = Array.from(
    { length: rows * columns },
    (_, n): Cell => [Math.floor(n / columns), n % columns],
  );
  return places.filter((cell) => grid.has(cell));
}

/** A tile of five with no symmetry, as the engine would describe it on this outline. */
function tileOn(grid: Grid, outline: Cell[]): TileView {
  const { turns } = grid;
  const row = cellsIn(grid, 1, 8).slice(0, 4);
  const printed = [...row, grid.has([1, 0]) ? [1, 0] : [1, 1]] as Cell[];
  const pivot = grid.polygon([0, 0])[0] ?? { x: 0, y: 0 };
  const poses = Array.from({ length: 2 * turns }, (_, pose) => {
    const about = grid.has([0, 1]) ? pivot : grid.centre([0, 0]);
    const cells = printed.map((cell) => {
      const at = grid.centre(cell);
      const { x, y } = grid.posed({ x: at.x - about.x, y: at.y - about.y }, pose);
      return grid.cellAt({ x: x + about.x, y: y + about.y });
    });
    const corner = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis]))) as Cell;
    const squares = cells.map((cell) =>
      minus(cell, grid.allows(corner) ? corner : minus(corner, [0, 1])),
    );
    const spots = outline
      .map((cell) => minus(cell, squares[0]))
      .filter(
        (spot) => grid.allows(spot) && squares.every((each) => includes(outline, plus(each, spot))),
      );
    const turned = pose < turns ? (pose + 1) % turns : turns + ((pose - 1) % turns);
    return { squares, spots, turned, flipped: (pose + turns) % (2 * turns) };
  });
  return { name: "five", colour: "red", chiral: true, poses, pose: 0, lie: null };
}

function bench(grid: Grid) {
  const outline = cellsIn(grid, 4, 4 * grid.period + 1);
  const contents = { tiles: 3, reach: 4, buttons: true, neighbours: null, sets: false };
  const layout = layOut(SEAT, { ...contents, grid, outline: grid.box(outline) });
  const moves: { pose: number; row?: number; column?: number }[] = [];
  const report = (move) => new Promise<void>(() => moves.push(move));
  const surface: Surface = {
    layout,
    outline,
    pieces: [],
    playable: true,
    touched: undefined,
    report,
    draw() {},
  };
  const piece = new FlatPiece(0, tileOn(grid, outline), surface);
  surface.pieces.push(piece);
  return { layout, outline, piece, moves };
}

/** Spread evenly over the seat. */
const POINTS = Array.from({ length: 400 }, (_, n) => ({
  x: ((n * 0.7548777) % 1) * SEAT.width,
  y: ((n * 0.5698403) % 1) * SEAT.height,
}));

describe.each(ALL_GRIDS.filter(({ entry }) => !entry.layers))("on $name", (grid) => {
  test("a point near any corner of a cell is in that cell", () => {
    for (const cell of cellsIn(grid, 4, 8).map((each) => plus(each, [-2, -4]))) {
      const { x, y } = grid.centre(cell);
      for (const corner of grid.polygon(cell))
        expect(
          grid.cellAt({ x: 0.98 * corner.x + 0.02 * x, y: 0.98 * corner.y + 0.02 * y }),
        ).toEqual(cell);
    }
  });

  test("a drop lands where its ghost was: on the grid, in the seat and near the finger", () => {
    const { layout, piece, moves } = bench(grid);
    const poses = new Set<number>();
    for (const [index, point] of POINTS.entries()) {
      piece.carry(point);
      piece.change(index % 7 ? "turn" : "flip", 0);
      piece.carry(point);
      const [{ pose, spot }, held] = [piece.landing, piece.centre];
      piece.drop(0);
      expect(piece.spot).toEqual(spot);
      if (!spot) continue;
      poses.add(pose);
      expect(moves.at(-1)).toMatchObject({ pose, row: spot[0], column: spot[1] });
      expect(grid.allows(spot)).toBe(true);
      expect(distance(held, piece.centre)).toBeLessThan(1.6 * layout.cell);
      const { x, y, width, height } = boxAt(spot, piece.pose.squares, layout);
      for (const corner of [
        { x, y },
        { x: x + width, y: y + height },
      ])
        expect(contains(inset({ x: 0, y: 0, ...SEAT }, -0.01), corner)).toBe(true);
    }
    expect(poses.size).toBe(2 * grid.turns);
  });

  test("a circle of taps on one point, or two flips, bring a tile back, and it stays under the finger", () => {
    const { layout, piece } = bench(grid);
    for (const square of [0, 1, 2, 3, 4]) {
      piece.layAt([1, 1], 0);
      const [before, finger] = [piece.cells, piece.centreOfSquare(square)];
      expect(centreOf(coreOf(before[square], layout)).x).toBeCloseTo(finger.x);
      for (let tap = 0; tap < grid.turns; tap++) {
        piece.change("turn", 0, finger);
        expect(piece.isUnder(finger)).toBe(true);
        expect(includes(piece.cells, cellAt(finger, layout))).toBe(true);
      }
      expect(piece.cells).toEqual(before);
      for (const _ of [1, 2]) piece.change("flip", 0);
      expect(piece.cells).toEqual(before);
    }
  });

  test("only with six turns does a tile settle, by one turn, and never from the keyboard", () => {
    const { piece, layout } = bench(grid);
    const [spot] = piece.view.poses[1].spots;
    for (const [pose, { spots }] of piece.view.poses.entries()) if (pose !== 1) spots.length = 0;
    const over = () => {
      const [goal, own] = [piece.centreAt(spot, 1), piece.balance];
      const aim = grid.fromMiddle(
        piece.poseView(1).squares,
        grid.balance(piece.poseView(1).squares),
      );
      const side = bench(grid).layout.cell;
      return { x: goal.x + (aim.x - own.x) * side, y: goal.y + (aim.y - own.y) * side };
    };
    const landings = [0, 1, 2, 3].map(() => {
      piece.carry(over());
      const { pose } = piece.landing;
      piece.change("turn", 0);
      return pose;
    });
    expect(landings).toEqual(grid === USUAL_GRID ? [0, 1, 2, 3] : [1, 1, 1, 3]);
    piece.letGo();
    piece.carry(over(), null, false);
    expect(piece.landing.pose).toBe(0);
    piece.letGo();
    const tapped = centreOf(coreOf(plus(spot, piece.poseView(1).squares[0]), layout));
    piece.put(piece.lieOver(tapped), 0);
    expect(piece.placed).toBe(grid !== USUAL_GRID);
  });
});
