"""One player's work on one puzzle."""

from dataclasses import dataclass, replace

from ..dealing.boards import Board, Symbol
from ..tiling.checker import Laid, Position, Stack, is_filled, placed
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, Shape, shifted
from ..tiling.stack import laid_on, lifted
from .commands import Finding, Lay, SeatCommand, SendHint, TileCommand, Undo
from .events import Event, Events
from .refusal import Refusal

UNDO_STEPS = 50


@dataclass(frozen=True)
class Promise:
    """Notes that a tile was moved after a hint's last step, which may have shown its place.

    Only the view works out what that hint showed, so that a move needs no solver.
    """

    stack: Stack  # how the tiles lay when the hint was on show
    tile: int
    tried: frozenset[Shape] = frozenset()  # where the tile has been placed since


@dataclass(frozen=True)
class Attempt:
    board: Board
    puzzle: Puzzle
    poses: tuple[Pose, ...]
    stack: Stack = ()
    earlier: tuple[tuple[Stack, tuple[Pose, ...]], ...] = ()  # how it lay before the last moves
    began: int = 0
    last_move: int = 0
    solved: bool = False
    given_up: bool = False
    hinted: bool = False
    was_shown: bool = False  # a hint has given a place away
    hints_here: int = 0  # asked for since a tile was last placed or taken off
    promises: tuple[Promise, ...] = ()  # the oldest first
    finding: Finding | None = None  # what the long search of a puzzle from a link has found
    solution: Position | None = None  # the solution that the long search has found

    @property
    def position(self) -> Position:
        return placed(self.puzzle, self.stack)

    @property
    def time(self) -> int | None:
        """How long the solve took."""
        return self.last_move - self.began if self.solved else None

    def cells_under(self, tile: int) -> Shape | None:
        """Whether it is placed or loose. None in the tray."""
        return dict(self.stack).get(tile)


def begin(board: Board, symbol: Symbol, at: int = 0) -> Attempt:
    puzzle = board.puzzle(symbol)
    poses = board.poses[: len(puzzle.tiles)]
    return Attempt(board, puzzle, poses, board.given, began=at, last_move=at)


def move_tiles(before: Attempt, command: SeatCommand) -> tuple[Attempt, Events]:
    if before.solved or before.given_up or isinstance(command, SendHint):
        raise Refusal("not-now")
    after = _undone(before) if isinstance(command, Undo) else _moved(before, command)
    position = after.position
    solved = is_filled(before.puzzle, position)
    is_same = position == before.position and len(after.stack) >= len(before.stack)
    after = replace(
        after,
        stack=tuple(laid for laid in after.stack if position[laid.tile] or not solved),
        last_move=max(before.last_move, command.at),
        hints_here=before.hints_here if is_same else 0,
        solved=solved,
    )
    events = _changes(before, after, command)
    if after.solved:
        events += (Event("solved", command.seat, after.time),)
    return after, events


def _moved(before: Attempt, command: SeatCommand) -> Attempt:
    if isinstance(command, TileCommand):
        after = _with_tile_moved(before, command)
    else:
        given = dict(before.board.given)
        poses = (
            before.board.poses[n] if n in given else pose for n, pose in enumerate(before.poses)
        )
        after = replace(before, stack=before.board.given, poses=tuple(poses))
    lay = before.stack, before.poses
    is_news = lay != (after.stack, after.poses)
    return replace(after, earlier=(*before.earlier, lay)[-UNDO_STEPS:]) if is_news else after


def _undone(attempt: Attempt) -> Attempt:
    if not attempt.earlier:
        return attempt
    stack, poses = attempt.earlier[-1]
    return replace(attempt, stack=stack, poses=poses, earlier=attempt.earlier[:-1])


def _with_tile_moved(attempt: Attempt, command: TileCommand) -> Attempt:
    tile, pose = command.tile, command.pose
    if tile not in range(len(attempt.puzzle.tiles)):
        raise Refusal("not-this-rounds-tile", "tile", tile)
    if pose not in attempt.puzzle.poses:
        raise Refusal("bad-command", "pose", pose)
    if isinstance(command, Lay):
        shape, spot = attempt.puzzle.tiles[tile].posed(pose), (command.row, command.column)
        if attempt.puzzle.grid.kind(spot):  # it would lie between the cells
            raise Refusal("bad-command", "column", command.column)
        stack = laid_on(attempt.stack, Laid(tile, shifted(shape, spot)))
    else:
        stack = lifted(attempt.stack, tile)
    poses = (*attempt.poses[:tile], pose, *attempt.poses[tile + 1 :])
    return replace(attempt, stack=stack, poses=poses)


def _changes(before: Attempt, after: Attempt, command: SeatCommand) -> Events:
    """One move can also free a loose tile, or push one off a heap."""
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
