import type { Lay } from "../src/engine/moves";
import type { Cell, SeatView } from "../src/engine/view";

type Move = Omit<Lay, "seat" | "at">;

/** Returns moves that fill a board, found by trial from nothing but the shapes. */
export function solution(board: SeatView): Move[] | undefined {
  const fromTheFloorUp = placements(board)?.sort((a, b) => (a.spot[2] ?? 0) - (b.spot[2] ?? 0));
  return fromTheFloorUp?.map(({ tile, pose, spot: [row, column] }) => {
    return { do: "lay", tile, pose, row, column };
  });
}

/** Returns a pose and a spot for this tile and each later tile that fill the free cells, or null. */
function placements(
  board: SeatView,
  free = board.outline.map(String),
  tile = 0,
): { tile: number; pose: number; spot: Cell }[] | null {
  const { poses, sides } = board.tiles[tile] ?? {};
  if (!poses || !sides) return [];
  for (const [pose, { squares }] of poses.entries()) {
    if (sides.length && !sides.includes(pose - (pose % 4))) continue;
    for (const cell of board.outline) {
      const spot = shifted(cell, squares[0] as Cell, -1);
      const cells = squares.map((square) => String(shifted(square, spot)));
      if (!cells.every((each) => free.includes(each))) continue;
      const left = free.filter((each) => !cells.includes(each));
      const rest = placements(board, left, tile + 1);
      if (rest) return [{ tile, pose, spot }, ...rest];
    }
  }
  return null;
}

function shifted(cell: Cell, by: Cell, times = 1): Cell {
  return cell.map((at = 0, axis) => at + times * (by[axis] ?? 0)) as Cell;
}
