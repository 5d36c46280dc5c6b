"""An outline and the tiles that are to fill it."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from .grids import SQUARES, Grid
from .limits import PuzzleError, puzzle_error
from .shapes import Shape
from .tiles import Tile
from .twists import PLAIN, TWISTS, twist_named
from .twists.twist import Twist

__all__ = ["Puzzle", "PuzzleError"]


class _Parser(Protocol):
    """The type of `Puzzle.parse`."""

    def __call__(
        self, text: str | bytes, twist: str | None = None, grid: str | None = None
    ) -> "Puzzle": ...


@dataclass(frozen=True)
class Puzzle:
    """An outline, the tiles that are to fill it, and the name of the twist that sets the rules."""

    outline: Shape
    tiles: tuple[Tile, ...]
    twist: str = PLAIN

    # `ubongo/__init__.py` sets this, because the reader is a layer above this one.
    parse: ClassVar[_Parser]

    def __post_init__(self) -> None:
        """Raise PuzzleError if the tiles are of different grids, or the twist cannot apply."""
        if strays := [tile.name for tile in self.tiles if tile.grid is not self.tiles[0].grid]:
            message = f"the tile {strays[0]} is not made of {self.grid.name}, as the first is"
            raise puzzle_error("other-grid", message, strays[0])
        rules = twist_named(self.twist)
        rules.check_grid(self.grid)
        if cause := rules.objection(self.grid, self.outline):
            message = f"the twist {self.twist} cannot apply: {cause}"
            raise puzzle_error("twist-misfit", message, self.twist)

    @property
    def grid(self) -> Grid:
        return self.tiles[0].grid if self.tiles else SQUARES

    @property
    def rules(self) -> type[Twist]:
        """Return the class of the puzzle's twist."""
        return TWISTS[self.twist]

    @property
    def poses(self) -> range:
        """Return the poses in which the twist lets the tiles lie."""
        return self.rules.poses(self.grid)

    def with_twist(self, twist: str) -> "Puzzle":
        """Return this puzzle with a twist, or raise PuzzleError if it has a different twist."""
        if self.twist not in (PLAIN, twist):
            message = f"the twist {twist} cannot apply: the puzzle has the twist {self.twist}"
            raise puzzle_error("twist-misfit", message, twist)
        return Puzzle(self.outline, self.tiles, twist)
