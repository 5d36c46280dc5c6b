"""What is known of a puzzle before its outline is read."""

from typing import NamedTuple

from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from ..tiling.tiles import Tile
from ..tiling.validation import outline_from
from .tiles_line import area_of


class Contents(NamedTuple):
    """The tiles that are to fill an outline, and how high they fill it."""

    tiles: tuple[Tile, ...]
    layers: int  # 0 on a flat grid

    @property
    def area(self) -> int:
        """Return how many cells of a drawing the tiles cover. Blocks are seen from above."""
        return area_of(self.tiles) // (self.layers or 1)

    def puzzle_on(self, drawn: Shape) -> Puzzle:
        """Return the puzzle whose outline has this drawing, or raise PuzzleError if too large."""
        return Puzzle(outline_from(drawn, self.tiles[0].grid, self.layers), self.tiles)
