"""One player's work on one puzzle."""

from dataclasses import dataclass, replace

from ..dealing.boards import Board, Symbol
from ..tiling.checker import Position, empty_position, fault, is_filled, with_tile
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import POSES, Pose, posed, shifted
from .commands import Move, Place, TileCommand
from .events import Event, Events
from .refusal import Refusal


@dataclass(frozen=True)
class Attempt:
    board: Board
    puzzle: Puzzle
    position: Position
    poses: tuple[Pose, ...]
    began: int = 0
    last_move: int = 0
    solved: bool = False
    given_up: bool = False
    hinted: bool = False
    hints_here: int = 0  # asked for since the position last changed

    @property
    def time(self) -> int | None:
        """How long the solve took."""
        return self.last_move - self.began if self.solved else None


def begin(board: Board, symbol: Symbol, at: int = 0) -> Attempt:
    puzzle = board.puzzle(symbol)
    poses = board.poses[: len(puzzle.tiles)]
    return Attempt(board, puzzle, empty_position(puzzle), poses, began=at, last_move=at)


def handle_tile(attempt: Attempt, command: TileCommand) -> tuple[Attempt, Events]:
    tile = command.tile
    if attempt.solved or attempt.given_up:
        raise Refusal("not-now")
    if tile not in range(len(attempt.puzzle.tiles)):
        raise Refusal("not-this-rounds-tile", "tile", tile)
    if command.pose not in POSES:
        raise Refusal("bad-command", "pose", command.pose)

    events: Events
    if isinstance(command, Place):
        position = _placed(attempt, command)
        events = (Event("placed", command.seat),)
    else:
        position = with_tile(attempt.position, tile, None)
        events = (Event("stowed", command.seat),) if attempt.position[tile] else ()

    attempt = replace(
        attempt,
        position=position,
        poses=(*attempt.poses[:tile], command.pose, *attempt.poses[tile + 1 :]),
        last_move=max(attempt.last_move, command.at),
        hints_here=attempt.hints_here if position == attempt.position else 0,
        solved=is_filled(attempt.puzzle, position),
    )
    if attempt.solved:
        events += (Event("solved", command.seat, attempt.time),)
    return attempt, events


def _placed(attempt: Attempt, command: Place) -> Position:
    position, tile = attempt.position, command.tile
    if isinstance(command, Move):
        if position[tile] is None:
            raise Refusal("not-placed")
        position = with_tile(position, tile, None)
    shape = posed(attempt.puzzle.tiles[tile].shape, command.pose)
    cells = shifted(shape, (command.row, command.column))
    if problem := fault(attempt.puzzle, position, tile, cells):
        raise Refusal(problem)
    return with_tile(position, tile, cells)
