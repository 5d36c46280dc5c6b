"""The base class of the scorings, which pays out the gems after a round."""

from typing import ClassVar, NamedTuple

from ...dealing.rng import Random
from ...tiling.variants import Variant
from ..gems import TRACK_PAIR, Gem, Gems, Prize, Source


class Award(NamedTuple):
    """Describes one gem that a finisher is due, and where it is taken from."""

    source: Source
    gem: Gem | None = None  # None stands for a gem that is drawn at random.


class Scoring(Variant):
    """Says which gems the finishers of a round get. A subclass only fills in `awards`."""

    awards: ClassVar[tuple[tuple[Award, ...], ...]]  # For first place, second place and so on.

    @classmethod
    def pay(
        cls, gems: Gems, finishers: tuple[int, ...], luck: Random
    ) -> tuple[Gems, tuple[Prize, ...]]:
        """Pay the seats in `finishers`, fastest first. Return the gems afterwards, and the prizes.

        An award lapses if its gem has run out. Any of this round's gems on the track that nobody
        wins go into the bag.
        """
        this_round, later_rounds = gems.track[: len(TRACK_PAIR)], gems.track[len(TRACK_PAIR) :]
        supply = {"track": list(this_round), "bag": list(gems.bag)}
        hands, prizes = list(gems.hands), []
        for seat, awards in zip(finishers, cls.awards, strict=False):
            for source, wanted in awards:
                available = supply[source]
                if not available:
                    continue
                gem = wanted or luck.choice(available)
                if gem in available:
                    available.remove(gem)
                    hands[seat] += (gem,)
                    prizes.append(Prize(seat, gem, source, blind=wanted is None))
        bag = (*supply["bag"], *supply["track"])
        return Gems(later_rounds, bag, tuple(hands)), tuple(prizes)
