"""Rush starts with little time. Each solve wins more, and the puzzles get harder until it runs out.

The time that is left is called sand, as the page shows it in an hourglass. A puzzle's effort is
the number of placements that a solve is expected to take.
"""

from dataclasses import dataclass, replace
from typing import Self

from ....dealing.aimed import Aim
from ....dealing.boards import LEVELS, Level
from ....dealing.ladder import short_ladder_of
from ...badge import Badge
from ...players.records import Kind
from ...refusal import choice
from ...tuning import Tuning
from ..ranked import Ranked
from ..so_far import RunSoFar


@dataclass(frozen=True)
class Rush(Ranked):
    start: Level

    name = "rush"
    order = 0
    icon = "rush"
    lengths = (1,)
    measure = "count"
    takes_level = True
    rolls = False

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(1, choice(cls.name, text, LEVELS))

    @classmethod
    def of_kind(cls, kind: Kind) -> Self:
        return cls.read(kind.level)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "form.rush")

    def level(self, _run: RunSoFar) -> Level:
        return self.start

    def aims(self, run: RunSoFar) -> tuple[Aim]:
        """Return the difficulty that is nearest to the effort planned for the next puzzle.

        A skip leads to a harder puzzle just as a solve does, so that a friend who follows the
        run's link is dealt the same puzzles.
        """
        wanted = self._effort(run.settings.tuning, len(run.seen))
        ladder = short_ladder_of(self.start, run.settings.grid)
        return (min(ladder, key=lambda aim: abs(aim.effort - wanted)),)

    def time_limit(self, run: RunSoFar) -> int:
        """Return the time on the clock at which the sand runs out, given the puzzles so far.

        Each solve adds time, up to what the hourglass holds, and each skip takes time away.
        """
        tuning = run.settings.tuning
        limit, clock = tuning.rush_first_sand[LEVELS.index(self.start)], 0
        for number, outcome in enumerate(run.outcomes):
            clock += outcome.milliseconds
            if outcome.result == "solved":
                reward = _reward(tuning, self._effort(tuning, number), clock)
                limit = min(limit + reward, clock + tuning.rush_most_sand)
            elif outcome.result == "skipped":
                limit = max(limit - tuning.rush_skip_cost, clock)
        return limit

    def last_time_gained(self, run: RunSoFar) -> int:
        """Return the milliseconds that the latest puzzle won, or a negative number for a skip."""
        before = replace(run, outcomes=run.outcomes[:-1])
        return self.time_limit(run) - self.time_limit(before)

    def _effort(self, tuning: Tuning, number: int) -> float:
        """Return the effort of the run's puzzle `number`, counting from 0."""
        efforts = tuning.rush_efforts[LEVELS.index(self.start)]
        return efforts[min(number, len(efforts) - 1)]


def _reward(tuning: Tuning, effort: float, clock: int) -> int:
    """Return the milliseconds that a solve wins, rounded to whole seconds.

    A harder puzzle wins more. The reward shrinks as the run's clock goes on, down to a minimum.
    """
    at_the_start = tuning.rush_solve_reward + tuning.rush_placement_reward * effort
    now = at_the_start * (1 - clock / max(tuning.rush_rewards_end, 1))
    return max(round(now / 1000) * 1000, tuning.rush_least_reward)
