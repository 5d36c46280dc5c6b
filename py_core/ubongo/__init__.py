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
