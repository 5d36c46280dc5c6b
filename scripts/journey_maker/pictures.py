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
from .climb import EFFORTS, misfit
from .poses import detour_poses

MOST_TILES = 9  # in one animal
MOST_FILLINGS = 200  # that are considered for one animal
MOST_MEASURED = 150  # choices whose effort is worked out
ABOVE_THE_LAND = 1.15  # the target effort, as a multiple of that of the land's last stop
CLOSE = 1.25  # an effort within this factor of its target needs no better

Filling = tuple[Placement, ...]  # one way to cover the whole animal with tiles


class _Choice(NamedTuple):
    filling: Filling
    rest: Puzzle  # the part of the filling that is left to the player


def make_picture(land: int) -> Detour:
    """Return the detour that fills a land's animal, with some of its tiles already in place."""
    grid, outline = animal(PICTURES[land])
    rng = stream("detours", "picture", land)
    with_any_tiles = Puzzle(outline, big_first(tiles_of(grid).values()), "spare")
    fillings = [each for each in solutions(with_any_tiles) if len(each) <= MOST_TILES]
    choices = (
        choice
        for filling in rng.shuffled(fillings)[:MOST_FILLINGS]
        for choice in _choices(filling, LANDS[land].tiles + 1)
    )
    # The plumpest rest comes first, as thin legs give their tiles away.
    in_order = sorted(choices, key=lambda each: grid.thin_cells(each.rest.outline))
    filling, rest = _closest(in_order[:MOST_MEASURED], ABOVE_THE_LAND * EFFORTS[land][1])
    starts = iter(detour_poses(rest, land, rng))
    poses = tuple(
        next(starts) if tile in rest.tiles else grid.pose_of(tile.shape, cells)
        for tile, cells in filling
    )
    given = tuple(
        Laid(index, cells) for index, (tile, cells) in enumerate(filling) if tile not in rest.tiles
    )
    puzzle = Puzzle(outline, tuple(tile for tile, _ in filling))
    return Detour("picture", (puzzle,), poses, given, round(effort(rest), 2))


def _choices(filling: Filling, most_left: int) -> Iterator[_Choice]:
    """Yield each way to leave `most_left` adjoining tiles to the player, or all if it has fewer."""
    grid = filling[0].tile.grid
    for left in combinations(filling, min(most_left, len(filling))):
        free = frozenset(cell for _, cells in left for cell in cells)
        if grid.is_connected(free):
            yield _Choice(filling, Puzzle(grid.normalised(free), tuple(tile for tile, _ in left)))


def _closest(choices: list[_Choice], target: float) -> _Choice:
    """Return the first choice whose effort is close to the target, or else the closest."""
    misfits: dict[_Choice, float] = {}
    for choice in choices:
        misfits[choice] = misfit(effort(choice.rest), target)
        if misfits[choice] <= CLOSE:
            break
    return min(misfits, key=misfits.__getitem__)
