"""An outline and the tiles that are to fill it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from .limits import PuzzleError
from .shapes import Shape
from .tiles import Tile

__all__ = ["Puzzle", "PuzzleError"]


@dataclass(frozen=True)
class Puzzle:
    outline: Shape
    tiles: tuple[Tile, ...]

    # The package fills it in, as the reader is a layer above this one.
    parse: ClassVar[Callable[[str | bytes], "Puzzle"]]
