"""Chooses the tiles that fill a land's animal, and those among them that lie in place already."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ubongo import Puzzle, solutions
from ubongo.dealing.detours import PICTURES, Detour
from ubongo.dealing.effort import effort
from ubongo.dealing.journey import LANDS
from ubongo.dealing.rng import stream
from ubongo.tiling.checker import Laid
from ubongo.tiling.solver import Placement
from ubongo.tiling.tiles import big_first, tiles_of

from .animals import animal
from .climb import EFFORTS, miss_factor
from .poses import detour_poses

MOST_TILES = 9  # in one animal
MOST_FILLINGS = 200  # that are considered for one animal
MOST_MEASURED = 150  # splits whose effort is worked out
ABOVE_THE_LAND = 1.15  # the target effort, as a multiple of that of the land's last stop
CLOSE = 1.25  # an effort within this factor of its target needs no better

Filling = tuple[Placement, ...]  # one way to cover the whole animal with tiles


class _Split(NamedTuple):
    """A filling of an animal, and the part of it that the player has to solve."""

    filling: Filling
    remainder: Puzzle  # the other tiles lie in place from the start


def make_picture(land: int) -> Detour:
    """Return the detour that fills a land's animal, with some of its tiles already in place."""
    grid, outline = animal(PICTURES[land])
    rng = stream("detours", "picture", land)
    with_any_tiles = Puzzle(outline, big_first(tiles_of(grid).values()), "spare")
    fillings = [each for each in solutions(with_any_tiles) if len(each) <= MOST_TILES]
    splits = (
        split
        for filling in rng.shuffled(fillings)[:MOST_FILLINGS]
        for split in _splits(filling, LANDS[land].tiles + 1)
    )
    # The most compact remainder comes first, as thin legs give their tiles away.
    in_order = sorted(splits, key=lambda each: grid.thin_cells(each.remainder.outline))
    filling, remainder = _closest(in_order[:MOST_MEASURED], ABOVE_THE_LAND * EFFORTS[land][1])
    starts = iter(detour_poses(remainder, land, rng))
    poses = tuple(
        next(starts) if tile in remainder.tiles else grid.pose_of(tile.shape, cells)
        for tile, cells in filling
    )
    given = tuple(
        Laid(index, cells)
        for index, (tile, cells) in enumerate(filling)
        if tile not in remainder.tiles
    )
    puzzle = Puzzle(outline, tuple(tile for tile, _ in filling))
    return Detour("picture", (puzzle,), poses, given, round(effort(remainder), 2))


def _splits(filling: Filling, most_left: int) -> Iterator[_Split]:
    """Yield each way to leave `most_left` adjoining tiles to the player, or all if it has fewer."""
    grid = filling[0].tile.grid
    for left in combinations(filling, min(most_left, len(filling))):
        free = frozenset(cell for _, cells in left for cell in cells)
        if grid.is_connected(free):
            yield _Split(filling, Puzzle(grid.normalised(free), tuple(tile for tile, _ in left)))


def _closest(splits: list[_Split], target: float) -> _Split:
    """Return the first split whose effort is close to the target, or else the closest."""
    misses: dict[_Split, float] = {}
    for split in splits:
        misses[split] = miss_factor(effort(split.remainder), target)
        if misses[split] <= CLOSE:
            break
    return min(misses, key=misses.__getitem__)
