"""What a deal puts on the table."""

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
    outline: Shape
    sets: tuple[tuple[Tile, ...], ...]  # one for each symbol, in the die's order
    poses: tuple[Pose, ...]  # how the tiles start in the tray, slot by slot
    twist: str = PLAIN
    given: Stack = ()  # lie in place from the start, and go back there when it is cleared

    def puzzle(self, symbol: Symbol) -> Puzzle:
        return Puzzle(self.outline, self.sets[SYMBOLS.index(symbol)], self.twist)


@dataclass(frozen=True)
class Round:
    symbol: Symbol
    boards: tuple[Board, ...]  # one for each seat


def round_of(puzzle: Puzzle, poses: tuple[Pose, ...]) -> Round:
    """For one player, with no die."""
    board = Board(puzzle.outline, (puzzle.tiles,) * len(SYMBOLS), poses, puzzle.twist)
    return Round(SYMBOLS[0], (board,))
