"""The boards and rounds that the dealer returns."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..tiling.checker import Stack
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Pose, Shape
from ..tiling.tiles import Tile
from ..tiling.twists import PLAIN

Level = Literal["kids", "easy", "hard", "expert"]
Symbol = Literal["mountain", "river", "sun", "leaf", "moon", "star"]

LEVELS: tuple[Level, ...] = get_args(Level)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)


@dataclass(frozen=True)
class Board:
    """Holds one player's outline, with a set of tiles for each symbol of the die."""

    outline: Shape
    sets: tuple[tuple[Tile, ...], ...]  # a set of tiles for each of `SYMBOLS`
    poses: tuple[Pose, ...]  # how the first, second, ... tile of a set starts in the tray
    twist: str = PLAIN
    given: Stack = ()  # tiles that start on the board, and return there when it is cleared

    def puzzle(self, symbol: Symbol) -> Puzzle:
        """Return the puzzle to solve when the die shows this symbol."""
        return Puzzle(self.outline, self.sets[SYMBOLS.index(symbol)], self.twist)

    def starting_poses(self, symbol: Symbol) -> tuple[Pose, ...]:
        """Return how each tile of this symbol's set starts.

        All six sets share `poses`, so a block may have to move to a side on which it can rest.
        """
        tiles = zip(self.sets[SYMBOLS.index(symbol)], self.poses, strict=False)
        return tuple(tile.grid.resting(tile.shape, pose) for tile, pose in tiles)


@dataclass(frozen=True)
class Round:
    """Holds the symbol that the die shows, and everybody's boards."""

    symbol: Symbol
    boards: tuple[Board, ...]  # one for each seat


def round_of(puzzle: Puzzle, poses: tuple[Pose, ...]) -> Round:
    """Return a one-player round that has this puzzle whatever the die shows."""
    board = Board(puzzle.outline, (puzzle.tiles,) * len(SYMBOLS), poses, puzzle.twist)
    return Round(SYMBOLS[0], (board,))
