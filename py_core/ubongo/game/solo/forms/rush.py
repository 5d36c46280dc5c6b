"""A little sand at first. Each solve buys more, and the puzzles grow harder until it runs out."""

from dataclasses import dataclass
from typing import Self

from ....dealing.aimed import Aim
from ....dealing.boards import LEVELS, Level
from ....dealing.ladder import ladder_of
from ...badge import Badge
from ...players.records import Kind
from ...refusal import choice
from ..ranked import Ranked
from ..so_far import RunSoFar

# Milliseconds. `python scripts/benchmark alone` shows what they make of a run.
FULL = 90_000
AT_FIRST: dict[Level, int] = {"kids": 50_000, "easy": 50_000, "hard": 50_000, "expert": 60_000}
A_SOLVE, A_PLACEMENT = 23_000, 2_500
WORTHLESS_AT = 260_000  # a solve buys less as the run goes on, and from here only the least
LEAST, A_SKIP = 3_000, 10_000
FIRST_EFFORTS: dict[Level, float] = {"kids": 2, "easy": 2.5, "hard": 4.3, "expert": 6.2}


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
    sand = FULL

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
        """A skip goes a rung up as well, so that a friend is dealt the same puzzles."""
        return (self._aim(len(run.seen)),)

    def limit(self, run: RunSoFar) -> int:
        limit, clock = AT_FIRST[self.start], 0
        for number, outcome in enumerate(run.outcomes):
            clock += outcome.milliseconds
            if outcome.result == "solved":
                limit = min(limit + _bought(self._aim(number), clock), clock + FULL)
            elif outcome.result == "skipped":
                limit = max(limit - A_SKIP, clock)
        return limit

    def is_complete(self, run: RunSoFar) -> bool:
        return run.clock >= self.limit(run)

    def _aim(self, number: int) -> Aim:
        ladder = [aim for aim in ladder_of(self.start) if aim.effort >= FIRST_EFFORTS[self.start]]
        return ladder[min(number * 2 // 3, len(ladder) - 1)]


def _bought(aim: Aim, clock: int) -> int:
    worth = (A_SOLVE + A_PLACEMENT * aim.effort) * (1 - clock / WORTHLESS_AT)
    return max(round(worth / 1000) * 1000, LEAST)
