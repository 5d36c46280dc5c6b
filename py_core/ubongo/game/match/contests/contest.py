"""What a contest answers for. Each one overrides what it does otherwise."""

from typing import ClassVar, NamedTuple

from ....dealing.rng import Random
from ....tiling.variants import Variant
from ...gems import Gems, Prize
from ...scoring.scoring import Scoring
from ...settings import Seats


class Standing(NamedTuple):
    """After the rounds that have been paid."""

    gems: Gems
    finishers: tuple[Seats, ...]  # of each, the fastest first
    rounds: int  # that the match has at most, before a tie-break


class Contest(Variant):
    has_second_chance: ClassVar[bool] = True

    @classmethod
    def pay(
        cls, scoring: type[Scoring], gems: Gems, finishers: Seats, luck: Random
    ) -> tuple[Gems, tuple[Prize, ...]]:
        return scoring.pay(gems, finishers, luck)

    @classmethod
    def scores(cls, standing: Standing) -> tuple[int, ...]:
        """By seat. The highest wins."""
        raise NotImplementedError

    @classmethod
    def is_decided(cls, standing: Standing) -> bool:
        """If it is not after the last round, those who lead play a tie-break."""
        scores = cls.scores(standing)
        return len(standing.finishers) == standing.rounds and scores.count(max(scores)) == 1
