"""Five puzzles of rising level, the same for everybody on one day."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from ....dealing.boards import Level
from ....dealing.effort import effort
from ....dealing.journey import par
from ....tiling.grids import Grid
from ....tiling.grids.squares import RECIPES
from ...badge import Badge, Badges
from ...players.days import Day, streak
from ...players.merit import MERITS, merit
from ...players.records import Records
from ...refusal import read_day
from ..form import Form, Parameters, Scorecard
from ..so_far import RunSoFar

LEVELS: tuple[Level, ...] = ("kids", "easy", "hard", "hard", "expert")
USUAL_PAR = sum(par(RECIPES[level].efforts[3]) for level in LEVELS)  # of a day's median efforts
COUNTED, TO_COME = Badge("check", "daily.counted"), Badge("calendar", "daily.future")


@dataclass(frozen=True)
class Daily(Form):
    day: date

    name = "daily"
    order = 3
    icon = "calendar"
    in_menu = False
    takes_day = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(read_day("bad-setting", cls.name, text))

    @classmethod
    def own_value(cls, _records: Records, today: date, _grid: Grid) -> str:
        return str(today)

    @property
    def seed(self) -> str:
        return f"daily {self.day}"

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "daily.title", day=self.day)

    def level(self, run: RunSoFar) -> Level:
        return LEVELS[min(len(run.outcomes), len(LEVELS) - 1)]

    @property
    def goal(self) -> int:
        return len(LEVELS)

    def deal_name(self, _run: RunSoFar) -> str:
        return self.seed

    def is_done(self, records: Records) -> bool:
        return self.day in records.daily

    def is_rehearsed(self, run: RunSoFar) -> bool:
        return run.settings.past is not None

    def caution(self, run: RunSoFar) -> Badge | None:
        if run.settings.past == "done":
            return COUNTED
        if self._is_to_come(run.settings.begun or self.day):
            return TO_COME
        return Badge("eye", "daily.seen") if run.settings.past else None

    def cost_of_a_skip(self, run: RunSoFar) -> str | None:
        return None if self.caution(run) in (COUNTED, TO_COME) else "daily.skipped"

    def record(
        self, run: RunSoFar, records: Records, today: date, unseen: bool
    ) -> tuple[Records, Badges]:
        """With hints, or at a second go, it keeps the streak but gets no time."""
        if run.phase != "over":
            return records, ()
        if self.day in records.daily:
            return records, (COUNTED,)
        if run.solved < self.goal:
            return records, (Badge("skip", "daily.skipped"),)
        if self._is_to_come(today):
            return records, (TO_COME,)
        # One day behind may have run past midnight.
        is_late = (today - self.day).days > 1 or (run.settings.begun or self.day) > self.day
        time, days_par = run.unaided_time if unseen else None, _par(run)
        day = Day(merit(time, days_par), time, is_late)
        records = replace(records, daily={**records.daily, self.day: day})
        gem = MERITS[day.merit - 1]
        why_not = Badge("hint", "no-record.hints") if run.hinted else Badge("eye", "no-record.seen")
        to_beat = Badge("hourglass", "daily.par", milliseconds=days_par)
        return records, (
            Badge(gem, f"merit.{gem}", milliseconds=days_par, bright=True),
            Badge("calendar", "daily.late") if is_late else _flame(records, today),
            *([why_not] if time is None else [to_beat] if gem != MERITS[-1] else []),
        )

    @classmethod
    def standing(cls, records: Records, today: date) -> Badges:
        return (_flame(records, today),)

    def same_puzzles(self, run: RunSoFar) -> Parameters:
        return {self.name: str(self.day), "generator": str(run.settings.generator)}

    def scorecard(self, run: RunSoFar) -> Scorecard:
        marks = (
            "❌" if each.result != "solved" else "💡" if each.hinted else "✅"
            for each in run.outcomes
        )
        return Scorecard(str(self.day), "".join(marks))

    def _is_to_come(self, today: date) -> bool:
        """One day ahead is a friend's in another time zone."""
        return (self.day - today).days > 1


def _par(run: RunSoFar) -> int:
    return sum(par(effort(outcome.puzzle)) for outcome in run.outcomes)


def _flame(records: Records, today: date) -> Badge:
    days = streak(records.daily, today)
    return Badge("flame", "daily.streak", days, bright=days > 0)
