"""The twelve tiles that every player has, on each grid."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from .drawing import from_picture
from .grids import SQUARES, Grid
from .shapes import Pose, Shape

PALETTE = (
    *("#a06cd5", "#5bc0f0", "#1fb5a3", "#b07a4f", "#e8483f", "#f3e04d"),
    *("#4272e0", "#a5d443", "#e055a8", "#35a854", "#f5862b", "#f2b72e"),
)


@dataclass(frozen=True)
class Tile:
    name: str  # one that its grid knows, or else its picture
    shape: Shape
    colour: str
    grid: Grid = field(default=SQUARES, repr=False, hash=False)

    def posed(self, pose: Pose) -> Shape:
        return self.grid.posed(self.shape, pose)


TileSet = tuple[Tile, ...]


@cache
def tiles_of(grid: Grid) -> dict[str, Tile]:
    return {
        name: Tile(name, from_picture(picture, grid), colour, grid)
        for (name, picture), colour in zip(grid.tiles.items(), PALETTE, strict=True)
    }


def big_first(tiles: Iterable[Tile]) -> TileSet:
    return tuple(sorted(tiles, key=lambda tile: (-len(tile.shape), tile.name)))
