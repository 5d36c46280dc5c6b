"""The base class of the twists. With nothing overridden, it gives the printed game's rules."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple, Protocol

from ..grids import Grid
from ..grids.recipe import Recipe
from ..limits import puzzle_error
from ..shapes import Shape
from ..tiles import TileSet
from ..variants import Variant


class Fillings(Protocol):
    """A function that finds the sets of tiles that fill one outline."""

    @property
    def among(self) -> TileSet:
        """Return the tiles from which the sets are made."""

    def __call__(self, tiles: int, poses: range, /) -> Mapping[TileSet, int]:
        """Return each set of `tiles` tiles that fills the outline, with its count of solutions."""


class Sets(NamedTuple):
    """The sets of tiles that a twist offers for one outline."""

    possible: list[TileSet]  # any of them may stand on the board
    preferred: list[TileSet]  # the possible sets that show the twist best; the die picks one


class Twist(Variant):
    """A change to the rules of a puzzle: what counts as solved, how it is shown, and how dealt."""

    name = "none"
    order = 0
    icon = "square"

    # What counts as solved, besides a full outline

    leaves_tiles: ClassVar[bool] = False  # whether tiles may be left over

    @classmethod
    def poses(cls, grid: Grid) -> range:
        """Return the poses in which tiles may lie. The range must start at 0."""
        return grid.poses()

    # Where the twist has a meaning

    needs_flips: ClassVar[bool] = False  # whether the twist is about flipping, which blocks lack

    @classmethod
    def suits(cls, grid: Grid) -> bool:
        return grid.is_flat or not cls.needs_flips

    @classmethod
    def check_grid(cls, grid: Grid) -> None:
        """Raise PuzzleError if the twist has no meaning on a grid."""
        if not cls.suits(grid):
            cause = "a block has no front and back, so there is no flip to forbid"
            message = f"the twist {cls.name} cannot apply to {grid.name}: {cause}"
            raise puzzle_error("flat-twist", message, cls.name)

    # What players are shown, besides the icon and the words "twist.NAME" and "twist.NAME.means"

    rule: ClassVar[str] = ""  # in English, for what the command line prints
    example: ClassVar[str] = ""  # the code of a tiny puzzle, which is solved before a newcomer
    block_example: ClassVar[str] = ""  # the same for blocks

    # How boards are dealt

    # The dealer aims at this multiple of the wrong tries that a plain puzzle of the level takes.
    wrong_tries_factor: ClassVar[float] = 1
    # How many different sets an outline needs, by the number of tiles, for levels where few
    # outlines have six. Sets then repeat on a board.
    fewest_sets: ClassVar[Mapping[int, int]] = {}

    @classmethod
    def recipe(cls, usual: Recipe) -> Recipe:
        """Return how to deal the twist on a level, given how that level is usually dealt."""
        return usual

    @classmethod
    def outlines(cls, _grid: Grid, usual: Shape) -> Iterator[Shape]:
        """Yield each outline that the twist can make from one of the level's usual outlines."""
        yield usual

    @classmethod
    def sets(cls, grid: Grid, _outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """Return the sets that may be dealt for an outline. `tiles` is how many a set has."""
        solvable = list(fillings(tiles, cls.poses(grid)))
        return Sets(solvable, solvable)

    @classmethod
    def objection(cls, _grid: Grid, _outline: Shape) -> str | None:
        """Return why the twist cannot apply to an outline that somebody drew, or None if it can."""
        return None
