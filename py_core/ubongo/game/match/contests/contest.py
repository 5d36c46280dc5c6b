"""What a contest answers for. Each one overrides what it does otherwise."""

from typing import ClassVar, NamedTuple

from ....dealing.aimed import Aim
from ....dealing.boards import Level, Round
from ....tiling.variants import Variant
from ...gems import Gems
from ...settings import Player, Seats
from ...tuning import Tuning

STRENGTHS = (0, *range(-10, 11))  # of a rival that is nobody at the table


class Standing(NamedTuple):
    """After the rounds that have been paid."""

    gems: Gems
    finishers: tuple[Seats, ...]  # of each, the fastest first
    rounds: int  # that the match has at most, before a tie-break
    tuning: Tuning

    @property
    def players(self) -> int:
        return len(self.gems.hands)


class Contest(Variant):
    sizes: ClassVar[range] = range(1, 5)  # how many can play it
    # Places are paid from the track and the bag, and there are second chances and tie-breaks.
    has_gems: ClassVar[bool] = False
    is_sudden: ClassVar[bool] = False  # the first solve ends a round
    is_shared: ClassVar[bool] = False  # nobody has a place of their own, or the blame
    is_open_ended: ClassVar[bool] = False  # it has no number of rounds
    has_hints: ClassVar[bool] = False  # whoever is done may send hints to the others

    # Who wins. Without gems, each round goes to one of the sides.

    @classmethod
    def sides(cls, _players: int) -> tuple[Seats, ...]:
        """One with no seats is the rival."""
        return ()

    @classmethod
    def taker(cls, _finishers: Seats, _players: int) -> int | None:
        """The side that takes a round."""
        return None

    @classmethod
    def goal(cls, standing: Standing) -> int:
        """Return how many rounds a side must take to win."""
        return standing.rounds // 2 + 1

    @classmethod
    def tally(cls, standing: Standing) -> tuple[int, ...]:
        """The rounds that each side has taken."""
        takers = [cls.taker(each, standing.players) for each in standing.finishers]
        return tuple(takers.count(side) for side in range(len(cls.sides(standing.players))))

    @classmethod
    def scores(cls, standing: Standing) -> tuple[int, ...]:
        """By seat."""
        sides = zip(cls.sides(standing.players), cls.tally(standing), strict=True)
        return tuple(taken for seats, taken in sides for _ in seats)

    @classmethod
    def leaders(cls, standing: Standing) -> Seats:
        scores = cls.scores(standing)
        best = max(scores + cls.tally(standing))
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    @classmethod
    def is_decided(cls, standing: Standing) -> bool:
        return len(standing.finishers) == standing.rounds

    @classmethod
    def is_settled(cls, standing: Standing) -> bool:
        """Return whether the winner is certain, though rounds may be left to play."""
        return cls.is_decided(standing)

    @classmethod
    def next_strength(cls, strength: int, _standing: Standing) -> int:
        """The rival's, in a rematch."""
        return strength

    # What is played

    @classmethod
    def timed(
        cls, players: tuple[Player, ...], _strength: int, _tuning: Tuning
    ) -> tuple[Player, ...]:
        """Return the players with the hourglasses that they get in this contest."""
        return players

    @classmethod
    def dealt_levels(cls, levels: tuple[Level, ...]) -> tuple[Level, ...]:
        """Of the boards to ask the dealer for."""
        return levels

    @classmethod
    def aims(cls, _levels: tuple[Level, ...], _strength: int) -> tuple[Aim, ...] | None:
        """In place of those levels' usual efforts."""
        return None

    @classmethod
    def handed_out(cls, dealt: Round, _levels: tuple[Level, ...]) -> Round:
        """Makes a board for each seat of those."""
        return dealt
