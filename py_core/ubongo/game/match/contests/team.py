"""All players are a team against the hyena, which wins any round that somebody does not finish."""

from dataclasses import replace

from ....dealing.aimed import Aim
from ....dealing.boards import Level
from ....dealing.ladder import short_ladder_of, usual_aim
from ....tiling.grids import Grid
from ...settings import Player, Seats
from ...tuning import Tuning
from .contest import STRENGTHS, Contest, Standing

TEAM, HYENA = 0, 1
# How the hyena's strength changes. With these steps, a team comes to win two matches in three.
AFTER_A_WIN, AFTER_A_LOSS = 1, -2


class Team(Contest):
    name = "team"
    order = 2
    sizes = range(2, 5)
    is_shared = True
    has_hints = True

    @classmethod
    def sides(cls, players: int) -> tuple[Seats, ...]:
        """Return the team with every seat, and the hyena with none."""
        return tuple(range(players)), ()

    @classmethod
    def taker(cls, finishers: Seats, players: int) -> int:
        """Return the team if every player has finished the round, and otherwise the hyena."""
        return TEAM if len(finishers) == players else HYENA

    @classmethod
    def is_settled(cls, standing: Standing) -> bool:
        """Return whether either side has won more than half of the rounds."""
        return max(cls.tally(standing)) > standing.rounds // 2

    @classmethod
    def next_strength(cls, strength: int, standing: Standing) -> int:
        """Return a stronger hyena after the team has won, and a weaker hyena after a loss."""
        step = AFTER_A_WIN if cls.leaders(standing) else AFTER_A_LOSS
        return min(max(strength + step, min(STRENGTHS)), max(STRENGTHS))

    @classmethod
    def timed(
        cls, players: tuple[Player, ...], strength: int, tuning: Tuning
    ) -> tuple[Player, ...]:
        """Give all players the longest of their time limits, shortened as the hyena gets stronger.

        If any player has no limit, nobody has.
        """
        limits = [player.seconds for player in players]
        percent = 100 - tuning.team_sand_step * strength
        seconds = max(limits) * percent // 100 if all(limits) else 0
        return tuple(replace(player, seconds=seconds) for player in players)

    @classmethod
    def aims(cls, levels: tuple[Level, ...], strength: int, grid: Grid) -> tuple[Aim, ...]:
        """Return each seat's difficulty, which rises with the hyena's strength."""
        return tuple(_aim(level, strength, grid) for level in levels)


def _aim(level: Level, strength: int, grid: Grid) -> Aim:
    """Return the difficulty that is `strength` steps above a level's usual one, within limits."""
    ladder = short_ladder_of(level, grid)
    rung = ladder.index(usual_aim(level, grid)) + strength
    return ladder[min(max(rung, 0), len(ladder) - 1)]
