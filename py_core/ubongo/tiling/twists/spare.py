"""One tile too many."""

from itertools import chain, combinations

from ..grids import Grid
from ..shapes import Shape
from ..tiles import TileSet, big_first
from .twist import Fillings, Sets, Twist

Names = frozenset[str]  # the names of some tiles


class SpareTile(Twist):
    name = "spare"
    order = 1
    icon = "spare"
    leaves_tiles = True
    rule = "One tile is left over."
    example = "L4-I2-T4_xx.xx.xx"
    block_example = "BQ5-BV3-BT4_xx.xx_blocks"
    wrong_tries_factor = 1.3

    @classmethod
    def sets(cls, grid: Grid, _outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """Return each solvable set with a spare tile added.

        The spare is as large as one of the needed tiles, and no solution can use it.
        """
        solvable = list(fillings(tiles, cls.poses(grid)))
        # A spare could also replace two small tiles, which makes a set with one tile fewer.
        last_tiles = _last_tiles([*solvable, *fillings(tiles - 1, cls.poses(grid))])
        found = []
        for needed in solvable:
            sizes = {len(tile.shape) for tile in needed}
            barred = _useful_spares(_names(needed), last_tiles)
            found += [
                big_first((*needed, spare))
                for spare in fillings.among
                if len(spare.shape) in sizes and spare.name not in barred
            ]
        return Sets(found, found)


def _names(tiles: TileSet) -> Names:
    return frozenset([tile.name for tile in tiles])


def _last_tiles(solvable: list[TileSet]) -> dict[Names, set[str]]:
    """Map each solvable set, less one of its tiles, to the tiles that would complete it."""
    last_tiles: dict[Names, set[str]] = {}
    for names in map(_names, solvable):
        for name in names:
            last_tiles.setdefault(names - {name}, set()).add(name)
    return last_tiles


def _useful_spares(needed: Names, last_tiles: dict[Names, set[str]]) -> set[str]:
    """Return the needed tiles, and each tile that could stand in for one or two of them."""
    replaced = chain(combinations(needed, 1), combinations(needed, 2))
    return set(needed).union(*[last_tiles.get(needed.difference(some), ()) for some in replaced])
