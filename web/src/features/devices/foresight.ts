/** A guest's board as the host will have it, once the moves that are under way have arrived. */

import type { Lay } from "../../engine/moves";
import type { Command } from "../../engine/requests";
import type { MatchView, SeatView } from "../../engine/view";
import { includes, plus } from "../../widgets/geometry";

/** A move for each tile that is used, if these leave them as one of the solutions that the engine has listed. */
export function solveIn({ seats: [board], device, alarm }: MatchView, moves: Command[]): Lay[] {
  const last = moves.at(-1);
  if (!board || last?.do !== "lay" || last.at >= (alarm ?? Infinity)) return [];
  const lays = board.tiles.flatMap(({ pose, lie }, tile) => {
    const move = moves.findLast(
      (each) => each.do === "clear" || ("tile" in each && each.tile === tile),
    );
    if (move) return move.do === "lay" ? { ...move, at: last.at } : [];
    return lie ? { ...last, tile, pose, row: lie.spot[0], column: lie.spot[1] } : [];
  });
  const under = ({ tile, pose, row, column }: Lay) =>
    (board.tiles[tile]?.poses[pose]?.squares ?? []).map((square) => plus(square, [row, column]));
  const owners = board.outline.map((cell) => lays.filter((lay) => includes(under(lay), cell)));
  const filling = owners.map((all) => all.map(({ tile }) => tile).join("+")).join("");
  return device?.solutions.includes(filling)
    ? lays.filter((lay) => owners.flat().includes(lay))
    : [];
}

export function withSolve(view: MatchView, lays: Lay[]): MatchView {
  const [{ seat, at } = { seat: 0, at: 0 }] = lays;
  const solved = (board: SeatView): SeatView => ({
    ...board,
    status: "solved",
    empty: [],
    tiles: board.tiles.map((tile, layer) => {
      const lay = lays.find((each) => each.tile === layer);
      if (!lay) return { ...tile, lie: null };
      const { pose, row, column } = lay;
      const lie = { layer, sticks_out: false, covers: [], clashes: [] };
      return { ...tile, pose, lie: { ...lie, spot: [row, column] } };
    }),
  });
  const players = view.players.map((player, each) =>
    each === seat ? { ...player, time: at, mood: "cheer" as const } : player,
  );
  return { ...view, alarm: null, players, seats: view.seats.map(solved) };
}

export function withTimeUp(view: MatchView): MatchView {
  const status = view.beat === null ? "time-up" : "beaten";
  return { ...view, alarm: null, seats: view.seats.map((board) => ({ ...board, status })) };
}
