"""The gems that players win in a match. A gem is on the track, in the bag or in a player's hand."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Gem = Literal["ruby", "sapphire", "emerald", "amber"]
Source = Literal["track", "bag"]

POINTS: dict[Gem, int] = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
TRACK_PAIR: tuple[Gem, ...] = ("sapphire", "amber")  # What the track holds for each round.
EACH_GEM_IN_BAG = 10


@dataclass(frozen=True)
class Prize:
    """Says that the player in `seat` has won a gem, and where the gem came from."""

    seat: int
    gem: Gem
    source: Source
    blind: bool = field(default=False, compare=False)  # Whether it was drawn at random.


@dataclass(frozen=True)
class Gems:
    """Holds where all the gems of a match are."""

    track: tuple[Gem, ...]  # A pair for each round that is still to be scored, the next pair first.
    bag: tuple[Gem, ...]
    hands: tuple[tuple[Gem, ...], ...]  # The gems that each seat has won.


def set_up(players: int, rounds: int) -> Gems:
    """Return the gems at the start of a match: a full track, a full bag and empty hands."""
    return Gems(
        track=TRACK_PAIR * rounds, bag=tuple(POINTS) * EACH_GEM_IN_BAG, hands=((),) * players
    )


def points(hand: Iterable[Gem]) -> int:
    return sum(POINTS[gem] for gem in hand)
