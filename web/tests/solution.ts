import type { Lay } from "../src/engine/moves";
import type { SeatView } from "../src/engine/view";

/** Returns moves that fill a board, found by trial from nothing but the shapes. */
export function solution({ outline, tiles }: SeatView, free = outline.map(String), tile = 0) {
  type Move = Omit<Lay, "seat" | "at">;
  if (tile === tiles.length) return [] as Move[];
  for (const [pose, { squares }] of tiles[tile]?.poses.entries() ?? []) {
    for (const [down, across] of outline) {
      const [row, column] = [down - (squares[0]?.[0] ?? 0), across - (squares[0]?.[1] ?? 0)];
      const cells = squares.map(([y, x]) => String([row + y, column + x]));
      if (!cells.every((cell) => free.includes(cell))) continue;
      const left = free.filter((cell) => !cells.includes(cell));
      const rest: Move[] | null = solution({ outline, tiles } as SeatView, left, tile + 1);
      if (rest) return [{ do: "lay", tile, pose, row, column }, ...rest] as Move[];
    }
  }
  return null;
}
