"""The tiles that every player has, on each grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from .drawing import from_picture
from .grids import GRIDS, SQUARES, Grid
from .limits import PuzzleError, puzzle_error, quoted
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
    return _by_name(grid, grid.tiles, grid.palette)


@cache
def known_tiles(grid: Grid) -> dict[str, Tile]:
    """Return every tile that has a name on a grid: the usual tiles, and then the others."""
    return tiles_of(grid) | _by_name(grid, grid.aliases, grid.alias_palette)


def named_tiles(grid: Grid, names: Iterable[str]) -> TileSet:
    """Return a tile for each name, in their order. Raises PuzzleError for an unknown name."""
    known, tiles = known_tiles(grid), []
    for name in names:
        if name not in known:
            raise _unknown_name_error(name, grid)
        tiles.append(known[name])
    return tuple(tiles)


def grid_of_tile(name: str) -> Grid | None:
    """Return the grid that has a tile of this name, or None."""
    return next((grid for grid in GRIDS.values() if name in {*grid.tiles, *grid.aliases}), None)


def big_first(tiles: Iterable[Tile]) -> TileSet:
    """Return the tiles sorted by falling size, and then by name."""
    return tuple(sorted(tiles, key=lambda tile: (-len(tile.shape), tile.name)))


def _by_name(grid: Grid, pictures: Mapping[str, str], colours: Iterable[str]) -> dict[str, Tile]:
    return {
        name: Tile(name, from_picture(picture, grid), colour, grid)
        for (name, picture), colour in zip(pictures.items(), colours, strict=True)
    }


def _unknown_name_error(name: str, grid: Grid) -> PuzzleError:
    advice = f"the tiles of {grid.name} are {' '.join(known_tiles(grid))}"
    if other := grid_of_tile(name):
        cause = f"the tile {name} is made of {other.name}, and the grid is {grid.name}"
        return puzzle_error("other-grid", f"{cause}: {advice}", name)
    return puzzle_error("unknown-tile", f"unknown tile {quoted(name)}: {advice}", name)
