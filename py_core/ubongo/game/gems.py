"""The gems, and where they lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Gem = Literal["ruby", "sapphire", "emerald", "amber"]
Source = Literal["track", "bag"]

POINTS: dict[Gem, int] = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
TRACK_PAIR: tuple[Gem, ...] = ("sapphire", "amber")  # what the track holds for each round


@dataclass(frozen=True)
class Prize:
    seat: int
    gem: Gem
    source: Source
    blind: bool = field(default=False, compare=False)  # a surprise from the bag


@dataclass(frozen=True)
class Gems:
    track: tuple[Gem, ...]
    bag: tuple[Gem, ...]
    hands: tuple[tuple[Gem, ...], ...]


def set_up(players: int, rounds: int) -> Gems:
    return Gems(TRACK_PAIR * rounds, tuple(POINTS) * 10, ((),) * players)


def points(hand: Iterable[Gem]) -> int:
    return sum(POINTS[gem] for gem in hand)
