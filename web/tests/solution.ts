import type { Lay } from "../src/engine/moves";
import type { Cell, SeatView } from "../src/engine/view";

type Move = Omit<Lay, "seat" | "at">;

/** One way for a tile to lie inside the outline, and the cells that it then covers. */
interface Placement {
  tile: number;
  pose: number;
  spot: Cell;
  cells: string[];
}

/** Returns moves that fill a board, found by trial from nothing but the shapes. */
export function solution(board: SeatView): Move[] | undefined {
  const choices = board.tiles.map((_, tile) => placementsOf(board, tile));
  const fromTheFloorUp = withoutOverlap(choices)?.sort(
    (a, b) => (a.spot[2] ?? 0) - (b.spot[2] ?? 0),
  );
  return fromTheFloorUp?.map(({ tile, pose, spot: [row, column] }) => {
    return { do: "lay", tile, pose, row, column };
  });
}

/** Returns every way for a tile to lie inside the empty outline. */
function placementsOf(board: SeatView, tile: number): Placement[] {
  const { poses, sides } = board.tiles[tile];
  const outline = new Set(board.outline.map(String));
  const found: Placement[] = [];
  for (const [pose, { squares }] of poses.entries()) {
    if (sides.length && !sides.includes(pose - (pose % 4))) continue;
    for (const cell of board.outline) {
      const spot = shifted(cell, squares[0] as Cell, -1);
      const cells = squares.map((square) => String(shifted(square, spot)));
      if (cells.every((each) => outline.has(each))) found.push({ tile, pose, spot, cells });
    }
  }
  return found;
}

/** Returns one placement from each list such that no two overlap, or null if there is no way. */
function withoutOverlap([choices, ...laterChoices]: Placement[][]): Placement[] | null {
  if (!choices) return [];
  for (const placement of choices) {
    const isClear = ({ cells }: Placement) => !cells.some((each) => placement.cells.includes(each));
    const rest = withoutOverlap(laterChoices.map((each) => each.filter(isClear)));
    if (rest) return [placement, ...rest];
  }
  return null;
}

function shifted(cell: Cell, by: Cell, times = 1): Cell {
  return cell.map((at = 0, axis) => at + times * (by[axis] ?? 0)) as Cell;
}
