"""What a person's records keep of the matches that they have played with other people.

The records name nobody else on this device. Each person notes the match under the same key, and
`running_scores.py` finds out who played together by looking for that key. So an import may change
people's ids freely, and a removed player leaves nothing behind.
"""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..settings import Animal

KEPT = 200  # This many of a person's latest shared matches are kept.


class Guest(NamedTuple):
    """Describes a player with no records here, who joined from a phone or was named by a link."""

    name: str
    animal: Animal | None
    has_won: bool

    @property
    def identity(self) -> str:
        """Return the text by which this guest is recognised in another match."""
        return self.name.casefold() or self.animal or ""


class SharedMatch(NamedTuple):
    day: date  # The day on which the match was decided.
    seat: int  # The seat of the person whose records these are.
    people: int  # How many of the players have records on this device.
    is_team: bool = False
    guests: tuple[Guest, ...] = ()


# The keys are those of `Records.matches`, which says who won. The latest match comes last.
SharedMatches = Mapping[str, SharedMatch]


def with_shared_match(matches: SharedMatches, key: str, match: SharedMatch) -> SharedMatches:
    """Return the matches with this one added, dropping the oldest if there are too many."""
    return dict([*{**matches, key: match}.items()][-KEPT:])


def merged_shared_matches(ours: SharedMatches, theirs: SharedMatches) -> SharedMatches:
    """Return the latest matches from both sets of records, each match once."""
    if theirs.keys() <= ours.keys():
        return ours
    by_day = sorted({**theirs, **ours}.items(), key=lambda item: item[1].day)
    return dict(by_day[-KEPT:])
