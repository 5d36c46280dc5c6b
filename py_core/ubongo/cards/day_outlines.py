"""Deals a day's puzzles outside any game, so that home can show their outlines.

The page asks for one puzzle at a time, and only while home is on show. A tap therefore waits behind
one deal at most, and the dealer's cache then makes the day itself start sooner. Seeing an outline
without its tiles does not count as having seen the puzzle.
"""

from datetime import date
from functools import lru_cache

from ..game.commands import GiveUp, Next
from ..game.host import Host
from ..game.players.days import Tier
from ..game.refusal import Refusal
from ..game.solo.forms.daily import TIERS, Daily
from ..game.solo.run import Run
from ..storage.parameters import SOLO, read_settings
from ..tiling.puzzle import Puzzle


def puzzle_of_the_day(day: date, tier: Tier, index: int) -> Puzzle:
    """Return one of a day's puzzles, counting from 0.

    Each puzzle depends on those before it. Asked for in order, each costs a single deal.
    """
    if index >= len(TIERS[tier]):
        raise Refusal("bad-command", "index", index)
    attempt = _run_at(day, tier, index).attempt
    assert attempt
    return attempt.puzzle


@lru_cache(maxsize=sum(map(len, TIERS.values())))  # a family may play all the sizes
def _run_at(day: date, tier: Tier, index: int) -> Run:
    """Return a run of the day's puzzles that has skipped to the puzzle with this index."""
    host = Host(read_settings({"mode": SOLO, Daily.name: str(day), "tier": tier}))
    if index:
        host.state = _run_at(day, tier, index - 1)
    host.submit(GiveUp(0) if index else Next())
    assert isinstance(host.state, Run)
    return host.state
