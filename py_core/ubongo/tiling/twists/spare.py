"""One tile too many."""

from itertools import chain, combinations

from ..grids import Grid
from ..shapes import Shape
from ..tiles import TileSet, big_first
from .twist import Fillings, Sets, Twist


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
        solvable_names = {
            _names(each) for each in (*solvable, *fillings(tiles - 1, cls.poses(grid)))
        }
        found = [
            big_first((*needed, spare))
            for needed in solvable
            for spare in fillings.among
            if spare not in needed
            and len(spare.shape) in [len(tile.shape) for tile in needed]
            and not _has_a_use(spare.name, _names(needed), solvable_names)
        ]
        return Sets(found, found)


def _names(tiles: TileSet) -> frozenset[str]:
    return frozenset([tile.name for tile in tiles])


def _has_a_use(spare: str, needed: frozenset[str], solvable_names: set[frozenset[str]]) -> bool:
    """Return whether the spare could replace one or two needed tiles and still fill the outline.

    `solvable_names` has the tiles' names for each set that fills the outline.
    """
    offered = needed | {spare}
    replaced = chain(combinations(needed, 1), combinations(needed, 2))
    return any(offered.difference(some) in solvable_names for some in replaced)
