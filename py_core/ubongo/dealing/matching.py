"""Picks an outline's six sets so that their efforts come close to the round's targets."""

from collections.abc import Sequence
from itertools import chain
from math import fsum
from typing import NamedTuple

from ..tiling.shapes import Shape
from ..tiling.tiles import TileSet
from .effort import Gauge

CLOSE = 1.13  # an effort within this factor of its target needs no better
RUNNERS_UP = 6  # sets that get a second look for each target without a close one


class FittedSets(NamedTuple):
    misfit: float  # the mean factor between an effort and its target
    outline: Shape
    sets: tuple[TileSet, ...]


def fit_sets(outline: Shape, sets: Sequence[TileSet], targets: Sequence[float]) -> FittedSets:
    gauge = Gauge(outline, chain.from_iterable(sets))
    pairs: list[tuple[float, int, int]] = []
    for number, tiles in enumerate(shortlist := _shortlist(gauge, sets, targets)):
        efforts = list(gauge.efforts(tiles))
        pairs += [(_misfit(efforts, target), slot, number) for slot, target in enumerate(targets)]
    chosen = _assigned(sorted(pairs), len(targets))
    mean_misfit = fsum(misfit for misfit, _ in chosen) / len(chosen)
    return FittedSets(mean_misfit, outline, tuple(shortlist[number] for _, number in chosen))


def _shortlist(gauge: Gauge, sets: Sequence[TileSet], targets: Sequence[float]) -> list[TileSet]:
    """The sets worth measuring in full. Measuring is most of a deal's work, so this stops early:
    with a set as soon as it can meet no open target, and altogether when none is open."""
    unmet = list(targets)
    close: list[TileSet] = []
    rest: list[tuple[TileSet, list[float]]] = []
    for tiles in sets:
        efforts: list[float] = []
        for effort in gauge.efforts(tiles):
            efforts.append(effort)
            misfits = [_misfit(efforts, target) for target in unmet]
            if min(misfits) > CLOSE:
                rest.append((tiles, efforts))
                break
        else:
            close.append(tiles)
            del unmet[misfits.index(min(misfits))]
            if not unmet:
                break
    for target in unmet:
        rest.sort(key=lambda each: _misfit(each[1], target))
        close += [tiles for tiles, _ in rest[:RUNNERS_UP]]
        del rest[:RUNNERS_UP]
    return close


def _misfit(efforts: Sequence[float], target: float) -> float:
    """By the worst order, so that a deal is fair whichever big tile a player takes first."""
    return max(max(efforts) / target, target / min(efforts))


def _assigned(pairs: list[tuple[float, int, int]], slots: int) -> list[tuple[float, int]]:
    """The misfit and set for each slot, best pairs first. A set repeats only once all are used."""
    chosen: dict[int, tuple[float, int]] = {}
    while len(chosen) < slots:
        used = set()
        for misfit, slot, number in pairs:
            if slot not in chosen and number not in used:
                chosen[slot] = misfit, number
                used.add(number)
    return [chosen[slot] for slot in range(slots)]
