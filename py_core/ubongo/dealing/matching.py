"""Picks an outline's six sets so that their efforts come close to the round's targets."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import fsum
from typing import NamedTuple

from ..tiling.grids.recipe import Recipe
from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from .effort import Gauge

RUNNERS_UP = 6  # how many sets are measured in full for a target that no set is close to

# Takes a set's efforts, one for each order of its tiles, and a target. Returns the factor by which
# the set misses the target; 1 is exact.
Misfit = Callable[[Sequence[float], float], float]


class FittedSets(NamedTuple):
    """Holds the sets that were picked for an outline, and how well they meet the targets."""

    misfit: float  # the mean factor between an effort and its target
    outline: Shape
    sets: tuple[TileSet, ...]  # one for each target
    efforts: list[float]  # the mean effort of each set


def fit_sets(
    outline: Shape, sets: Sequence[TileSet], targets: Sequence[float], recipe: Recipe
) -> FittedSets:
    """Pick one of `sets` for each target effort, as close to it as possible.

    The sets are tried in their order, and the search stops once every target has one within the
    recipe's tolerance.
    """
    gauge = Gauge(outline, chain.from_iterable(sets))
    misfit_of = _misfit_of_mean if recipe.matches_mean_effort else _misfit_of_worst_order
    shortlist = _shortlist(gauge, sets, targets, misfit_of, recipe.tolerance)
    pairs: list[tuple[float, int, int]] = []
    for number, tiles in enumerate(shortlist):
        efforts = list(gauge.efforts(tiles))
        pairs += [(misfit_of(efforts, target), slot, number) for slot, target in enumerate(targets)]
    chosen = _assigned(sorted(pairs), len(targets))
    mean_misfit = fsum(misfit for misfit, _ in chosen) / len(chosen)
    picked = tuple(shortlist[number] for _, number in chosen)
    return FittedSets(mean_misfit, outline, picked, list(map(gauge.mean_effort, picked)))


def _shortlist(
    gauge: Gauge,
    sets: Sequence[TileSet],
    targets: Sequence[float],
    misfit_of: Misfit,
    tolerance: float,
) -> list[TileSet]:
    """Return a set that is close to each target or, for a target without one, the runners-up.

    Measuring is most of a deal's work. So a set is given up as soon as one order of its tiles
    misses every unmet target, and the search ends when every target is met.
    """
    unmet = list(targets)
    close: list[TileSet] = []
    rest: list[tuple[TileSet, list[float]]] = []
    for tiles in sets:
        efforts: list[float] = []
        for effort in gauge.efforts(tiles):
            efforts.append(effort)
            misfits = [misfit_of(efforts, target) for target in unmet]
            if min(misfits) > tolerance:
                rest.append((tiles, efforts))
                break
        else:  # the set stayed close to a target through every order of its tiles
            close.append(tiles)
            del unmet[misfits.index(min(misfits))]
            if not unmet:
                break
    for target in unmet:
        rest.sort(key=lambda each: misfit_of(each[1], target))
        close += [tiles for tiles, _ in rest[:RUNNERS_UP]]
        del rest[:RUNNERS_UP]
    return close


def _misfit_of_worst_order(efforts: Sequence[float], target: float) -> float:
    """Return the largest factor by which any of a set's efforts misses the target.

    Judging by the worst order keeps a deal fair whichever big tile a player takes first.
    """
    return max(max(efforts) / target, target / min(efforts))


def _misfit_of_mean(efforts: Sequence[float], target: float) -> float:
    """Return the factor by which the mean of a set's efforts misses the target.

    The orders of a set of blocks differ so much that too few sets are close in every order.
    """
    mean = fsum(efforts) / len(efforts)
    return max(mean / target, target / mean)


def _assigned(pairs: list[tuple[float, int, int]], slots: int) -> list[tuple[float, int]]:
    """Give each slot a set, and return the (misfit, set's number) of each slot in turn.

    `pairs` holds (misfit, slot, set's number), best first, and is taken greedily. A set is used
    again only once every set has been used.
    """
    chosen: dict[int, tuple[float, int]] = {}
    while len(chosen) < slots:
        used = set()
        for misfit, slot, number in pairs:
            if slot not in chosen and number not in used:
                chosen[slot] = misfit, number
                used.add(number)
    return [chosen[slot] for slot in range(slots)]
