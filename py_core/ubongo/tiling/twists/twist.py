"""What a twist answers for. With nothing overridden, it is the printed game."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple, Protocol

from ..grids import Grid
from ..shapes import Shape
from ..tiles import TileSet
from ..variants import Variant


class Fillings(Protocol):
    def __call__(self, tiles: int, poses: range, /) -> Mapping[TileSet, int]:
        """Each set of so many of the game's tiles that fills the outline, and in how many ways."""


class Sets(NamedTuple):
    possible: list[TileSet]  # any of them may stand on the board
    telling: list[TileSet]  # those among them that show the twist best; the die picks one


class Twist(Variant):
    name = "none"
    order = 0
    icon = "square"

    # What counts as solved: the outline is full, and

    leaves_tiles: ClassVar[bool] = False  # no tile is left over, unless this allows it

    @classmethod
    def poses(cls, grid: Grid) -> range:
        """Every tile lies in one of these, which count from 0."""
        return grid.poses()

    # What the page shows of it, with its icon and the words "twist.NAME" and "twist.NAME.means"

    rule: ClassVar[str] = ""  # in English, for what the command line prints
    example: ClassVar[str] = ""  # the code of a tiny puzzle, which is solved before a newcomer

    # How it deals

    search: ClassVar[float] = 1  # the wrong tries that it aims at, in those of plain puzzles
    # By the number of tiles, where few outlines have six different sets. Then they repeat.
    fewest_sets: ClassVar[Mapping[int, int]] = {}

    @classmethod
    def outlines(cls, _grid: Grid, usual: Shape) -> Iterator[Shape]:
        """What it can make of an outline of the level."""
        yield usual

    @classmethod
    def sets(cls, grid: Grid, _outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """`tiles` is how many the level has."""
        solvable = list(fillings(tiles, cls.poses(grid)))
        return Sets(solvable, solvable)

    @classmethod
    def objection(cls, _grid: Grid, _outline: Shape) -> str | None:
        """Why it cannot apply to somebody's own outline."""
        return None
