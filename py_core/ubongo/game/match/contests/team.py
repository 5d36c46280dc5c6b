"""All against the hyena, which takes every round that somebody does not finish."""

from dataclasses import replace

from ....dealing.aimed import Aim
from ....dealing.boards import Level
from ....dealing.ladder import short_ladder_of, usual_aim
from ...settings import Player, Seats
from ...tuning import Tuning
from .contest import STRENGTHS, Contest, Standing

TEAM, HYENA = 0, 1
# Two steps down for one up settle where a team wins two matches of three.
AFTER_A_WIN, AFTER_A_LOSS = 1, -2


class Team(Contest):
    name = "team"
    order = 2
    sizes = range(2, 5)
    is_shared = True
    has_hints = True

    @classmethod
    def sides(cls, players: int) -> tuple[Seats, ...]:
        return tuple(range(players)), ()

    @classmethod
    def taker(cls, finishers: Seats, players: int) -> int:
        return TEAM if len(finishers) == players else HYENA

    @classmethod
    def is_settled(cls, standing: Standing) -> bool:
        return max(cls.tally(standing)) > standing.rounds // 2

    @classmethod
    def next_strength(cls, strength: int, standing: Standing) -> int:
        step = AFTER_A_WIN if cls.leaders(standing) else AFTER_A_LOSS
        return min(max(strength + step, min(STRENGTHS)), max(STRENGTHS))

    @classmethod
    def timed(
        cls, players: tuple[Player, ...], strength: int, tuning: Tuning
    ) -> tuple[Player, ...]:
        """The one hourglass is that of whoever needs the longest."""
        wishes = [player.seconds for player in players]
        percent = 100 - tuning.team_sand_step * strength
        seconds = max(wishes) * percent // 100 if all(wishes) else 0
        return tuple(replace(player, seconds=seconds) for player in players)

    @classmethod
    def aims(cls, levels: tuple[Level, ...], strength: int) -> tuple[Aim, ...]:
        return tuple(_aim(level, strength) for level in levels)


def _aim(level: Level, strength: int) -> Aim:
    ladder = short_ladder_of(level)
    return ladder[min(max(ladder.index(usual_aim(level)) + strength, 0), len(ladder) - 1)]
