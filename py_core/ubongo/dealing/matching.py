"""Picks an outline's six sets so that their efforts come close to the round's targets."""

from collections.abc import Sequence
from typing import NamedTuple

from ..tiling.shapes import Shape
from .effort import Gauge, orders
from .sets import TileSet

CLOSE = 1.15  # an effort within this factor of its target needs no better


class Match(NamedTuple):
    misfit: float  # the mean factor between an effort and its target
    outline: Shape
    sets: tuple[TileSet, ...]


def match(outline: Shape, sets: Sequence[TileSet], targets: Sequence[float]) -> Match:
    """Measures the sets in turn, and stops as soon as every target has a close one."""
    gauge = Gauge(outline)
    # The best set so far for each target: its misfit and its tiles.
    pairs: list[tuple[float, int, int]] = []
    unmet = list(range(len(targets)))
    for number, tiles in enumerate(sets):
        efforts = [gauge.effort(tiles, order) for order in orders(tiles)]
        misfits = [_misfit(efforts, target) for target in targets]
        pairs += [(misfit, slot, number) for slot, misfit in enumerate(misfits)]
        nearest = min(unmet, key=misfits.__getitem__)
        if misfits[nearest] <= CLOSE:
            unmet.remove(nearest)
            if not unmet:
                break
    chosen = _assigned(sorted(pairs), len(targets))
    total = 0.0
    for misfit, _ in chosen:
        total += misfit
    return Match(total / len(chosen), outline, tuple(sets[number] for _, number in chosen))


def _misfit(efforts: Sequence[float], target: float) -> float:
    """By the worse of the two orders, so that a deal is fair whichever tile a player takes first."""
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
