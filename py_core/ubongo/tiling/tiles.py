"""The tiles that every player has, on each grid."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from .drawing import from_picture
from .grids import SQUARES, Grid
from .shapes import Pose, Shape


@dataclass(frozen=True)
class Tile:
    """A piece to fill an outline with."""

    name: str  # a name that the grid knows, or else the tile's picture
    shape: Shape
    colour: str
    grid: Grid = field(default=SQUARES, repr=False, hash=False)

    def posed(self, pose: Pose) -> Shape:
        """Return the tile's cells in a pose, pushed into the top left corner."""
        return self.grid.posed(self.shape, pose)


TileSet = tuple[Tile, ...]


@cache
def tiles_of(grid: Grid) -> dict[str, Tile]:
    """Return a grid's usual tiles by name."""
    return {
        name: Tile(name, from_picture(picture, grid), colour, grid)
        for (name, picture), colour in zip(grid.tiles.items(), grid.palette, strict=True)
    }


def big_first(tiles: Iterable[Tile]) -> TileSet:
    """Return the tiles sorted by falling size, and then by name."""
    return tuple(sorted(tiles, key=lambda tile: (-len(tile.shape), tile.name)))
