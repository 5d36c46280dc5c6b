/**
 * Predicts a guest's view before the host has answered, so that a solve or the end of time shows at
 * once.
 */

import type { Lay } from "../../engine/moves";
import type { Command } from "../../engine/requests";
import type { Cell, MatchView, SeatView } from "../../engine/view";
import { includes, plus } from "../../widgets/geometry";
import { hasLayers } from "../../widgets/grid";

/** Where a tile lies on the board. */
interface Lie {
  pose: number;
  spot: Cell;
}

/** The tiles on a board, by their indexes. */
type Lies = Map<number, Lie>;

/**
 * Returns a `lay` move for each tile of the solution if the pending moves solve the guest's puzzle
 * in time, and otherwise an empty list. The board is compared with the solutions that the host
 * sent. Every move has the time of the last one, and blocks come from the floor up.
 */
export function predictSolve({ seats, device, alarm }: MatchView, pending: Command[]): Lay[] {
  const [board] = seats;
  const last = pending.at(-1);
  if (!board || last?.do !== "lay" || last.at >= (alarm ?? Infinity)) return [];
  const lies = [...liesAfter(board, pending)];
  const tilesByCell = board.outline.map((cell) =>
    lies.flatMap(([tile, lie]) => (includes(cellsUnder(board, tile, lie), cell) ? tile : [])),
  );
  // A solution is written as the tile on each cell. The "+" keeps an overlap from matching one.
  const filling = tilesByCell.map((tiles) => tiles.join("+")).join("");
  if (!device?.solutions.includes(filling)) return [];
  return lies
    .filter(([tile]) => tilesByCell.flat().includes(tile))
    .sort(([, a], [, b]) => (a.spot[2] ?? 0) - (b.spot[2] ?? 0))
    .map(([tile, { pose, spot }]) => ({ ...last, tile, pose, row: spot[0], column: spot[1] }));
}

/** Returns the moves that bring about a predicted solve, however the host's board lies by then. */
export function movesToRepeat({ grids }: MatchView, solve: Lay[]): Command[] {
  const [first] = solve;
  // A block would land on top of any block that is in its way, so the board is cleared first.
  if (!first || !grids.some(hasLayers)) return solve;
  return [{ do: "clear", seat: first.seat, at: first.at }, ...solve];
}

/** Returns where the tiles on a board lie after these moves. */
function liesAfter(board: SeatView, moves: Command[]): Lies {
  const lies: Lies = new Map();
  for (const [tile, { pose, lie }] of board.tiles.entries()) {
    if (lie) lies.set(tile, { pose, spot: lie.spot });
  }
  for (const move of moves) {
    if (move.do === "clear") lies.clear();
    if ("tile" in move) lies.delete(move.tile);
    if (move.do === "lay") lies.set(move.tile, landing(board, lies, move));
  }
  return lies;
}

/** Returns where a move leaves its tile. A block takes the lowest layer where it meets no other. */
function landing(board: SeatView, others: Lies, { tile, pose, row, column }: Lay): Lie {
  if (!hasLayers(board.grid)) return { pose, spot: [row, column] };
  const taken = [...others].flatMap(([other, lie]) => cellsUnder(board, other, lie));
  for (let layer = 0; ; layer++) {
    const lie: Lie = { pose, spot: [row, column, layer] };
    if (!cellsUnder(board, tile, lie).some((cube) => includes(taken, cube))) return lie;
  }
}

/** Returns the cells that a tile covers. */
function cellsUnder({ tiles }: SeatView, tile: number, { pose, spot }: Lie): Cell[] {
  const squares = tiles[tile]?.poses[pose]?.squares ?? [];
  return squares.map((square) => plus(square, spot));
}

/**
 * Returns the view as it will be once the host has accepted these moves, which solve the puzzle.
 */
export function withSolve(view: MatchView, lays: Lay[]): MatchView {
  const { seat, at } = lays[0] ?? { seat: 0, at: 0 };
  const solved = (board: SeatView): SeatView => {
    const lies = liesAfter(board, [{ do: "clear", seat, at }, ...lays]);
    const tiles = board.tiles.map((tile, index) => {
      const { pose = tile.pose, spot } = lies.get(index) ?? {};
      const lie = spot && { spot, layer: index, sticks_out: false, covers: [], clashes: [] };
      return { ...tile, pose, lie: lie ?? null };
    });
    return { ...board, status: "solved", empty: [], tiles };
  };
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
