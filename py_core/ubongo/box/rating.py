"""Lists the sets of an owner's tiles that fill an outline, from easy to hard.

Sets are ordered by the dealer's measure of effort. Measuring a set takes time in proportion to its
*openings*: the product of the numbers of places of all its tiles but the two smallest. Sets with
few openings are measured, and the effort of any others is estimated.
"""

from math import prod, sqrt
from statistics import median
from typing import NamedTuple

from ..dealing.effort import Gauge
from ..dealing.sets import filling_sets
from ..teaching.suggesting import suggest
from ..tiling.bitboard import Raster
from ..tiling.budget import Budget, SearchLimit
from ..tiling.grids import Grid
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet, big_first

LISTING_STEPS = 16_000  # enough for about 28 squares, or for 12 cells under blocks
MEASURED_OPENINGS = 2_500_000  # in all the measured sets together
# No printed card has more cells or cubes. On a larger outline each opening takes longer to measure.
LARGEST_PRINTED, MEASURED_ON_LARGER = 20, 600_000
LATEST_MEASURED = 30  # how many of the measured sets calibrate the estimate


class RatedSets(NamedTuple):
    sets: list[TileSet]  # from easy to hard
    is_whole: bool  # if not, there may be more sets


def rated_sets(grid: Grid, outline: Shape, owned: TileSet) -> RatedSets:
    """Return every set that fills an outline, or a few if a short search cannot list them all."""
    try:
        counts, is_whole = filling_sets(grid, outline, owned, Budget(LISTING_STEPS)), True
    except SearchLimit:
        samples = suggest(grid, outline, among=owned).found
        counts = {big_first(tile for tile, _ in each.solution): 1 for each in samples}
        is_whole = False
    efforts = efforts_of(grid, outline, counts)
    return RatedSets(sorted(counts, key=efforts.__getitem__), is_whole)


def efforts_of(grid: Grid, outline: Shape, solutions: dict[TileSet, int]) -> dict[TileSet, float]:
    """Return the measured or estimated effort of each set. A set must list its big tiles first.

    The estimate is the square root of the openings for each solution, scaled so that it agrees with
    the measured sets that have the most openings.
    """
    if not solutions:
        return {}
    raster = Raster.of(grid, outline)
    tiles = dict.fromkeys(tile for each in solutions for tile in each)
    free = raster.mask(outline)
    places = {tile: len(raster.placements(tile.shape, free, grid.poses())) for tile in tiles}
    openings = {each: prod(places[tile] for tile in each[:-2]) for each in solutions}
    estimates = {each: sqrt(openings[each] / solutions[each]) for each in solutions}

    measured: dict[TileSet, float] = {}
    gauge = Gauge(outline, tiles)
    left = MEASURED_OPENINGS if len(outline) <= LARGEST_PRINTED else MEASURED_ON_LARGER
    for each in sorted(solutions, key=openings.__getitem__):
        left -= openings[each]
        if left < 0:
            break
        measured[each] = gauge.mean_effort(each)

    ratios = [effort / estimates[each] for each, effort in measured.items()]
    scale = median(ratios[-LATEST_MEASURED:] or [1])
    return {each: scale * estimate for each, estimate in estimates.items()} | measured
