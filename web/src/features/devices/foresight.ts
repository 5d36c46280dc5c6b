/**
 * Predicts a guest's view before the host has answered, so that a solve or the end of time shows at
 * once.
 */

import type { Lay } from "../../engine/moves";
import type { Command } from "../../engine/requests";
import type { MatchView, SeatView } from "../../engine/view";
import { includes, plus } from "../../widgets/geometry";

/**
 * Returns a `lay` move for each tile of the solution if the pending moves solve the guest's puzzle
 * in time, and otherwise an empty list. The board is compared with the solutions that the host
 * sent.
 */
export function predictSolve({ seats, device, alarm }: MatchView, pending: Command[]): Lay[] {
  const [board] = seats;
  const last = pending.at(-1);
  if (!board || last?.do !== "lay" || last.at >= (alarm ?? Infinity)) return [];
  const lays = laysAfter(board, pending, last);
  const cellsUnder = ({ tile, pose, row, column }: Lay) =>
    (board.tiles[tile]?.poses[pose]?.squares ?? []).map((square) => plus(square, [row, column]));
  const laysByCell = board.outline.map((cell) =>
    lays.filter((lay) => includes(cellsUnder(lay), cell)),
  );
  // A solution is written as the tile on each cell. The "+" keeps an overlap from matching one.
  const filling = laysByCell.map((onCell) => onCell.map(({ tile }) => tile).join("+")).join("");
  if (!device?.solutions.includes(filling)) return [];
  return lays.filter((lay) => laysByCell.flat().includes(lay));
}

/**
 * Returns a `lay` move for each tile that is on the board after the pending moves. Every move has
 * the time of the `last` one.
 */
function laysAfter(board: SeatView, pending: Command[], last: Lay): Lay[] {
  return board.tiles.flatMap(({ pose, lie }, tile) => {
    const move = pending.findLast(
      (each) => each.do === "clear" || ("tile" in each && each.tile === tile),
    );
    if (move) return move.do === "lay" ? { ...move, at: last.at } : [];
    return lie ? { ...last, tile, pose, row: lie.spot[0], column: lie.spot[1] } : [];
  });
}

/**
 * Returns the view as it will be once the host has accepted these moves, which solve the puzzle.
 */
export function withSolve(view: MatchView, lays: Lay[]): MatchView {
  const { seat, at } = lays[0] ?? { seat: 0, at: 0 };
  const solved = (board: SeatView): SeatView => ({
    ...board,
    status: "solved",
    empty: [],
    tiles: board.tiles.map((tile, index) => {
      const lay = lays.find((each) => each.tile === index);
      if (!lay) return { ...tile, lie: null };
      const { pose, row, column } = lay;
      const lie = { layer: index, sticks_out: false, covers: [], clashes: [] };
      return { ...tile, pose, lie: { ...lie, spot: [row, column] } };
    }),
  });
  const players = view.players.map((player, each) =>
    each === seat ? { ...player, time: at, mood: "cheer" as const } : player,
  );
  return { ...view, alarm: null, players, seats: view.seats.map(solved) };
}

/** Returns the view as it will be once the host knows that the guest's time has run out. */
export function withTimeUp(view: MatchView): MatchView {
  const status = view.beat === null ? "time-up" : "beaten";
  return { ...view, alarm: null, seats: view.seats.map((board) => ({ ...board, status })) };
}
