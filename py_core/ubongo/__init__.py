"""Ubongo: read tiling puzzles, and list or count their solutions."""

from .tiling.budget import Budget, SearchLimit
from .tiling.puzzle import Puzzle, PuzzleError
from .tiling.solver import Placement, count_solutions, solutions
from .tiling.tiles import Tile

__all__ = [
    "Budget",
    "Placement",
    "Puzzle",
    "PuzzleError",
    "SearchLimit",
    "Tile",
    "count_solutions",
    "solutions",
]


def _parse(text: str | bytes, twist: str | None = None, grid: str | None = None) -> Puzzle:
    """Read a `tiles:` line and the outline's rows, or raise PuzzleError with the cause."""
    from .reading.reader import read  # noqa: PLC0415 (a game reads no text, and starts without it)

    return read(text, twist, grid)


Puzzle.parse = staticmethod(_parse)
