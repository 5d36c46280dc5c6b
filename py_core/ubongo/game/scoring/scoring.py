"""What every scoring has."""

from typing import ClassVar, NamedTuple

from ...dealing.rng import Random
from ...tiling.variants import Variant
from ..gems import TRACK_PAIR, Gem, Gems, Prize, Source


class Award(NamedTuple):
    source: Source
    gem: Gem | None = None  # None is drawn blind


class Scoring(Variant):
    awards: ClassVar[tuple[tuple[Award, ...], ...]]  # for first place, second place, ...

    @classmethod
    def pay(
        cls, gems: Gems, finishers: tuple[int, ...], luck: Random
    ) -> tuple[Gems, tuple[Prize, ...]]:
        """Pay the finishers, fastest first. What is left of the round's pair is bagged."""
        size = len(TRACK_PAIR)
        supply = {"track": list(gems.track[:size]), "bag": list(gems.bag)}
        prizes = []
        for seat, awards in zip(finishers, cls.awards, strict=False):
            for source, wanted in awards:
                left = supply[source]
                if left and (gem := wanted or luck.choice(left)) in left:
                    left.remove(gem)
                    prizes.append(Prize(seat, gem, source, blind=wanted is None))
        hands = tuple(
            (*hand, *(prize.gem for prize in prizes if prize.seat == seat))
            for seat, hand in enumerate(gems.hands)
        )
        return Gems(gems.track[size:], (*supply["bag"], *supply["track"]), hands), tuple(prizes)
