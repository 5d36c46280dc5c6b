"""One tile too many."""

from itertools import chain, combinations

from ..grids import Grid
from ..shapes import Shape
from ..tiles import TileSet, big_first, tiles_of
from .twist import Fillings, Sets, Twist


class Spare(Twist):
    name = "spare"
    order = 1
    icon = "spare"
    leaves_tiles = True
    rule = "One tile is left over."
    example = "L4-I2-T4_xx.xx.xx"
    search = 1.3

    @classmethod
    def sets(cls, grid: Grid, _outline: Shape, tiles: int, fillings: Fillings) -> Sets:
        """The spare is as large as a needed tile, and no solution can use it."""
        solvable = list(fillings(tiles, cls.poses(grid)))
        # It could also stand in for two small tiles.
        filling = {_names(each) for each in (*solvable, *fillings(tiles - 1, cls.poses(grid)))}
        found = [
            big_first((*needed, spare))
            for needed in solvable
            for spare in tiles_of(grid).values()
            if spare not in needed
            and len(spare.shape) in [len(tile.shape) for tile in needed]
            and not _has_a_use(spare.name, _names(needed), filling)
        ]
        return Sets(found, found)


def _names(tiles: TileSet) -> frozenset[str]:
    return frozenset([tile.name for tile in tiles])


def _has_a_use(spare: str, needed: frozenset[str], filling: set[frozenset[str]]) -> bool:
    offered = needed | {spare}
    replaced = chain(combinations(needed, 1), combinations(needed, 2))
    return any(offered.difference(some) in filling for some in replaced)
