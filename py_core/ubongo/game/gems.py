"""The 58 gems: where they lie, and who takes which after a round."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ..dealing.rng import Random
from .settings import Scoring

Gem = Literal["ruby", "sapphire", "emerald", "amber"]
Source = Literal["track", "bag"]

ROUNDS = 9
POINTS: dict[Gem, int] = {"ruby": 4, "sapphire": 3, "emerald": 2, "amber": 1}
TRACK_PAIR: tuple[Gem, ...] = ("sapphire", "amber")  # for first and second place
NO_LUCK_PRIZES: tuple[Gem, ...] = ("ruby", "sapphire", "emerald", "amber")


@dataclass(frozen=True)
class Prize:
    seat: int
    gem: Gem
    source: Source


@dataclass(frozen=True)
class Gems:
    track: tuple[Gem, ...]
    bag: tuple[Gem, ...]  # also the no-luck variant's supply
    hands: tuple[tuple[Gem, ...], ...]


def set_up(players: int) -> Gems:
    return Gems(TRACK_PAIR * ROUNDS, tuple(POINTS) * 10, ((),) * players)


def points(hand: Iterable[Gem]) -> int:
    return sum(POINTS[gem] for gem in hand)


def award(
    gems: Gems, finishers: tuple[int, ...], scoring: Scoring, luck: Random
) -> tuple[Gems, tuple[Prize, ...]]:
    """Pay the seats that finished, fastest first. What is left of the round's pair is bagged."""
    pair, bag = list(gems.track[:2]), list(gems.bag)
    prizes = []
    for place, seat in enumerate(finishers):
        if scoring == "classic" and pair:
            prizes.append(Prize(seat, pair.pop(0), "track"))
        gem = luck.choice(bag) if scoring == "classic" else NO_LUCK_PRIZES[place]
        bag.remove(gem)
        prizes.append(Prize(seat, gem, "bag"))
    hands = tuple(
        (*hand, *(prize.gem for prize in prizes if prize.seat == seat))
        for seat, hand in enumerate(gems.hands)
    )
    return Gems(gems.track[2:], (*bag, *pair), hands), tuple(prizes)
