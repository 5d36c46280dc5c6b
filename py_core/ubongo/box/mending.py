"""Finds the slips that would explain why a card has no solution, and ranks them.

A slip's *weight* is its chance, times how much the mended card looks like a printed card.

Weights cannot tell which of several cells is missing, but the owner can. So all the slips that add
one cell form one *guess*, as do those that remove one cell, and likewise for tiles. Any other slip
is a guess of its own.
"""

from typing import NamedTuple

from ..tiling.budget import Budget, SearchLimit
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS, MAX_TILES
from ..tiling.shapes import shifted
from ..tiling.solver import solutions
from ..tiling.tiles import TileSet
from .painted import PaintedCard
from .slips import Slip, SlipKind, possible_slips

MOST_SHOWN = 4  # guesses
SHOWN_TOGETHER: set[SlipKind] = {"extra-cell", "missing-cell", "extra-tile", "missing-tile"}
MOST_TRIED = 400  # mended cards; a printed card has up to about 200
STEPS = 25_000  # the solver's steps for all mended cards together
LIKELY_ODDS = 4  # a guess is called likely if it has this many times the weight of all others
UNLISTED = 0.2  # the weight of all that is not listed, such as two slips at once

# Printed outlines are compact, and printed cards show three or four tiles.
EACH_JOINT = 2  # the factor for each further side at which two cells meet
USUAL_COUNTS = (3, 4)
UNUSUAL_COUNT = 0.2  # the factor for any other number of tiles


class Guess(NamedTuple):
    """Slips of one kind, each of whose mended cards has a solution."""

    slips: list[Slip]
    is_likely: bool


def guesses_about(card: PaintedCard, owned: TileSet) -> list[Guess]:
    """Return a few guesses at the slip in a card that has no solution, the likeliest first."""
    found, is_whole = _slips_that_mend(card, owned)
    groups: dict[SlipKind | Slip, list[Slip]] = {}
    for slip in found:
        groups.setdefault(slip.kind if slip.kind in SHOWN_TOGETHER else slip, []).append(slip)

    def weight_of(slips: list[Slip]) -> float:
        return sum(_weight(slip, card) for slip in slips)

    total = weight_of(found) + UNLISTED

    def is_likely(slips: list[Slip]) -> bool:
        return is_whole and weight_of(slips) >= LIKELY_ODDS * (total - weight_of(slips))

    ranked = sorted(groups.values(), key=weight_of, reverse=True)
    return [Guess(slips, is_likely(slips)) for slips in ranked[:MOST_SHOWN]]


def _slips_that_mend(card: PaintedCard, owned: TileSet) -> tuple[list[Slip], bool]:
    """Return the slips whose mended card has a solution, and whether every slip was tried."""
    slips = sorted(possible_slips(card, owned), key=lambda slip: -_weight(slip, card))
    found: list[Slip] = []
    budget = Budget(STEPS)
    try:
        for slip in slips[:MOST_TRIED]:
            mended = slip.mended
            if _could_be_printed(mended) and any(solutions(mended.puzzle, budget)):
                found.append(slip)
    except SearchLimit:
        return found, False
    return found, len(slips) <= MOST_TRIED


def _weight(slip: Slip, card: PaintedCard) -> float:
    """Return a number that is in proportion to how likely the slip is."""
    mended = slip.mended
    compactness: float = EACH_JOINT ** (_joints(mended) - _joints(card))
    return slip.chance * compactness * (1 if len(mended.tiles) in USUAL_COUNTS else UNUSUAL_COUNT)


def _joints(card: PaintedCard) -> int:
    """Return how many more sides the cells share than they would in one thin line."""
    plan = card.plan
    shared = len(plan & shifted(plan, (0, 1))) + len(plan & shifted(plan, (1, 0)))
    return shared - (len(plan) - 1)


def _could_be_printed(card: PaintedCard) -> bool:
    """Return whether a card is in one piece, and is small enough to be painted and played."""
    if not 0 < len(card.tiles) <= MAX_TILES or len(card.pieces) != 1:
        return False
    rows, columns = card.grid.span(card.outline)
    return rows <= MAX_ROWS and columns <= MAX_COLUMNS
