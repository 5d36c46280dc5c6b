"""Finds the slips that would explain why a card has no solution, and ranks them.

A slip's *weight* is its chance, times how much the mended card looks like a printed card.
"""

from typing import NamedTuple

from ..tiling.budget import Budget, SearchLimit
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS, MAX_TILES
from ..tiling.shapes import shifted
from ..tiling.solver import solutions
from ..tiling.tiles import TileSet
from .painted import PaintedCard
from .slips import Slip, possible_slips

MOST_SHOWN = 4
MOST_TRIED = 400  # mended cards; a printed card has up to about 200
STEPS = 25_000  # the solver's steps for all mended cards together
LIKELY_ODDS = 4  # a slip is called likely if it outweighs all the others together so many times
UNLISTED = 0.2  # the weight of all that is not listed, such as two slips at once

# Printed outlines are compact, and printed cards show three or four tiles.
EACH_JOINT = 2  # the factor for each further side at which two cells meet
USUAL_COUNTS = (3, 4)
UNUSUAL_COUNT = 0.2  # the factor for any other number of tiles


class Mending(NamedTuple):
    """The likeliest slips whose mended card has a solution."""

    slips: list[Slip]  # the likeliest first
    is_first_likely: bool
    has_more: bool  # there are further such slips, or some slips were not tried


def mending_of(card: PaintedCard, owned: TileSet) -> Mending:
    """Return the likeliest slips in a card that has no solution."""
    weighed = [(_weight(slip, card), slip) for slip in possible_slips(card, owned)]
    weighed.sort(key=lambda each: each[0], reverse=True)
    found: list[tuple[float, Slip]] = []
    budget, is_whole = Budget(STEPS), len(weighed) <= MOST_TRIED
    try:
        for weight, slip in weighed[:MOST_TRIED]:
            if _could_be_printed(slip.mended) and any(solutions(slip.mended.puzzle, budget)):
                found.append((weight, slip))
    except SearchLimit:
        is_whole = False
    weights = [weight for weight, _ in found]
    stands_out = bool(found) and weights[0] >= LIKELY_ODDS * (sum(weights[1:]) + UNLISTED)
    shown = [slip for _, slip in found[:MOST_SHOWN]]
    return Mending(shown, is_whole and stands_out, len(found) > MOST_SHOWN or not is_whole)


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
