"""An outline and the tiles that are to fill it."""

from dataclasses import dataclass

from .shapes import Shape
from .tiles import Tile


@dataclass(frozen=True)
class Puzzle:
    outline: Shape
    tiles: tuple[Tile, ...]
