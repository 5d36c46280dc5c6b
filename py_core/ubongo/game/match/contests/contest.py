"""The base class of contests. A contest overrides only the hooks in which it differs."""

from typing import ClassVar, NamedTuple

from ....dealing.aimed import Aim
from ....dealing.boards import Level, Round
from ....tiling.grids import Grid
from ....tiling.variants import Variant
from ...gems import Gems
from ...settings import Player, Seats
from ...tuning import Tuning

STRENGTHS = (0, *range(-10, 11))  # the strengths that a team's rival can have, the default first


class Standing(NamedTuple):
    """The results of the rounds that have been scored so far."""

    gems: Gems
    finishers: tuple[Seats, ...]  # for each round, the seats that solved, the fastest first
    rounds: int  # how many rounds the match has, not counting a tie-break
    tuning: Tuning

    @property
    def players(self) -> int:
        return len(self.gems.hands)


class Contest(Variant):
    """The rules for winning a match: for gems, as a team, or in a duel."""

    sizes: ClassVar[range] = range(1, 5)  # the allowed numbers of players
    # Places are paid from the track and the bag, and there are second chances and tie-breaks.
    has_gems: ClassVar[bool] = False
    is_sudden: ClassVar[bool] = False  # the first solve ends a round
    is_shared: ClassVar[bool] = False  # the players win or lose together
    is_open_ended: ClassVar[bool] = False  # the match has no fixed number of rounds
    has_hints: ClassVar[bool] = False  # whoever is done may send hints to the others

    # Who wins. Without gems, each round goes to one of the sides.

    @classmethod
    def sides(cls, _players: int) -> tuple[Seats, ...]:
        """Return the seats of each side. A side with no seats is the rival that a team plays."""
        return ()

    @classmethod
    def taker(cls, _finishers: Seats, _players: int) -> int | None:
        """Return the index of the side that wins a round with these finishers, or None."""
        return None

    @classmethod
    def goal(cls, standing: Standing) -> int:
        """Return how many rounds a side must take to win."""
        return standing.rounds // 2 + 1

    @classmethod
    def tally(cls, standing: Standing) -> tuple[int, ...]:
        """Return how many rounds each side has won."""
        takers = [cls.taker(each, standing.players) for each in standing.finishers]
        return tuple(takers.count(side) for side in range(len(cls.sides(standing.players))))

    @classmethod
    def scores(cls, standing: Standing) -> tuple[int, ...]:
        """Return each seat's score. By default, that is the number of rounds its side has won."""
        sides = zip(cls.sides(standing.players), cls.tally(standing), strict=True)
        return tuple(taken for seats, taken in sides for _ in seats)

    @classmethod
    def leaders(cls, standing: Standing) -> Seats:
        """Return the seats with the best score, or no seats if a team's rival is ahead."""
        scores = cls.scores(standing)
        best = max(scores + cls.tally(standing))
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    @classmethod
    def is_decided(cls, standing: Standing) -> bool:
        """Return whether the match ends now. By default, it ends after its last round."""
        return len(standing.finishers) == standing.rounds

    @classmethod
    def is_settled(cls, standing: Standing) -> bool:
        """Return whether the winner is certain, though rounds may be left to play."""
        return cls.is_decided(standing)

    @classmethod
    def next_strength(cls, strength: int, _standing: Standing) -> int:
        """Return the rival's strength for a rematch, given its strength in this match."""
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
        """Return the level of each board to deal, given each seat's level."""
        return levels

    @classmethod
    def aims(
        cls, _levels: tuple[Level, ...], _strength: int, _grid: Grid
    ) -> tuple[Aim, ...] | None:
        """Return the difficulty to deal for each board, or None for each level's usual one."""
        return None

    @classmethod
    def handed_out(cls, dealt: Round, _levels: tuple[Level, ...]) -> Round:
        """Return the round with one board for each seat, made from the boards that were dealt."""
        return dealt
