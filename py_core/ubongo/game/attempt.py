"""One player's work on one puzzle, and how a move changes it.

A tile is in the tray or on the board. On the board it is placed if it fits, and otherwise loose.
"""

from dataclasses import dataclass, replace

from ..dealing.boards import Board, Symbol
from ..tiling.checker import Position, Stack, is_filled, placed
from ..tiling.laying import after_laying, after_stowing, floor_cells
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, Shape
from .commands import Finding, Lay, SeatCommand, SendHint, TileCommand, Undo
from .events import Event, Events
from .refusal import Refusal

UNDO_STEPS = 50


@dataclass(frozen=True)
class FollowedHint:
    """Notes that a tile was moved after a hint's last step, which may have shown that tile's place.

    Only the view works out what that hint showed, so that a move needs no solver.
    """

    stack: Stack  # How the tiles lay when the hint was on show.
    tile: int
    tried: frozenset[Shape] = frozenset()  # Where the tile has been placed since.


@dataclass(frozen=True)
class Attempt:
    board: Board
    puzzle: Puzzle
    poses: tuple[Pose, ...]  # How each tile is turned and flipped.
    stack: Stack = ()  # The tiles on the board, in the order of laying.
    # The stack and the poses before each of the latest moves, for undo.
    earlier: tuple[tuple[Stack, tuple[Pose, ...]], ...] = ()
    began: int = 0  # The game's clock when the puzzle began, in milliseconds.
    last_move: int = 0  # The game's clock at the latest move.
    solved: bool = False
    given_up: bool = False
    hinted: bool = False  # Whether the player has had any hint on this puzzle.
    was_shown: bool = False  # Whether a hint has reached the step that gives a place away.
    hints_here: int = 0  # The hint steps asked for since a tile was last placed or taken off.
    is_guided: bool = False  # Whether hints go straight to a tile's place, as they do for a child.
    followed_hints: tuple[FollowedHint, ...] = ()  # The oldest comes first.
    finding: Finding | None = None  # What the long search of a puzzle from a link has found.
    solution: Position | None = None  # The solution that the long search has found.

    @property
    def position(self) -> Position:
        """Return the cells of each tile that is placed, and None for every other tile."""
        return placed(self.puzzle, self.stack)

    @property
    def time(self) -> int | None:
        """Return the milliseconds that the solve took, or None if the puzzle is unsolved."""
        return self.last_move - self.began if self.solved else None

    def cells_under(self, tile: int) -> Shape | None:
        """Return the cells that a tile covers, whether placed or loose, or None in the tray."""
        return dict(self.stack).get(tile)


def begin(board: Board, symbol: Symbol, at: int = 0) -> Attempt:
    """Return a new attempt at the board's puzzle for this die symbol, starting at the time `at`."""
    puzzle, poses = board.puzzle(symbol), board.starting_poses(symbol)
    return Attempt(board, puzzle, poses, board.given, began=at, last_move=at)


def move_tiles(before: Attempt, command: SeatCommand) -> tuple[Attempt, Events]:
    """Apply a move, a clearing of the board or an undo. Return the new attempt and its events."""
    if before.solved or before.given_up or isinstance(command, SendHint):
        raise Refusal("not-now")
    after = _undone(before) if isinstance(command, Undo) else _moved(before, command)
    position = after.position
    solved = is_filled(before.puzzle, position)
    # A hint stays on show until the placed tiles change or a tile leaves the board.
    keeps_hint = position == before.position and len(after.stack) >= len(before.stack)
    stack = after.stack
    if solved:  # A spare tile that lies loose goes back to the tray.
        stack = tuple(laid for laid in stack if position[laid.tile])
    after = replace(
        after,
        stack=stack,
        last_move=max(before.last_move, command.at),
        hints_here=before.hints_here if keeps_hint else 0,
        solved=solved,
    )
    events = _events_of_move(before, after, command)
    if after.solved:
        events += (Event("solved", command.seat, after.time),)
    return after, events


def _moved(before: Attempt, command: SeatCommand) -> Attempt:
    """Move one tile or clear the board. If that changes anything, keep the old layout for undo."""
    if isinstance(command, TileCommand):
        after = _with_tile_moved(before, command)
    else:
        after = _cleared(before)
    layout = before.stack, before.poses
    if layout == (after.stack, after.poses):
        return after
    return replace(after, earlier=(*before.earlier, layout)[-UNDO_STEPS:])


def _cleared(attempt: Attempt) -> Attempt:
    """Take the tiles off the board. Any that the puzzle began with go back to how they began."""
    board, puzzle = attempt.board, attempt.puzzle
    poses = list(attempt.poses)
    for tile, _ in board.given:
        poses[tile] = puzzle.grid.resting(puzzle.tiles[tile].shape, board.poses[tile])
    return replace(attempt, stack=board.given, poses=tuple(poses))


def _undone(attempt: Attempt) -> Attempt:
    """Return the attempt as it was before the latest move, if there is a move to take back."""
    if not attempt.earlier:
        return attempt
    stack, poses = attempt.earlier[-1]
    return replace(attempt, stack=stack, poses=poses, earlier=attempt.earlier[:-1])


def _with_tile_moved(attempt: Attempt, command: TileCommand) -> Attempt:
    """Lay a tile on the board or put it in the tray, in the pose that the command gives."""
    puzzle, tile, pose = attempt.puzzle, command.tile, command.pose
    if tile not in range(len(puzzle.tiles)):
        raise Refusal("not-this-rounds-tile", "tile", tile)
    if pose not in puzzle.poses or puzzle.grid.resting(puzzle.tiles[tile].shape, pose) != pose:
        raise Refusal("bad-command", "pose", pose)
    if isinstance(command, Lay):
        row, column = command.row, command.column
        if puzzle.grid.kind((row, column)):  # The tile would not line up with the grid's cells.
            raise Refusal("bad-command", "column", column)
        cells = floor_cells(puzzle, tile, pose, row, column)
        stack = after_laying(puzzle, attempt.stack, tile, cells)
    else:
        stack = after_stowing(puzzle, attempt.stack, tile)
    poses = (*attempt.poses[:tile], pose, *attempt.poses[tile + 1 :])
    return replace(attempt, stack=stack, poses=poses)


def _events_of_move(before: Attempt, after: Attempt, command: SeatCommand) -> Events:
    """Return the events that say which tiles a move has stowed, placed or left loose.

    Tiles other than the moved tile can change too: a loose tile may now fit, or be pushed off a
    heap. Clearing the board is a single event.
    """
    if not isinstance(command, TileCommand | Undo):
        return (Event("cleared", command.seat),) if before.stack != after.stack else ()
    moved = command.tile if isinstance(command, TileCommand) else None
    was, now = before.position, after.position
    stowed = (tile for tile, _ in before.stack if not after.cells_under(tile))
    return (
        *(Event("stowed", command.seat, tile=tile) for tile in stowed),
        *(
            Event("placed" if now[tile] else "loose", command.seat, tile=tile)
            for tile, _ in after.stack
            if tile == moved or now[tile] != was[tile]
        ),
    )
