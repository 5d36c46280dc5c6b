"""Five puzzles of rising level, the same for everybody on one day."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from ....dealing.boards import Level
from ...players.records import Records, streak
from ...refusal import read_day
from ..badge import Badge, Badges
from ..form import Form, Parameters, Scorecard
from ..run import Run

LEVELS: tuple[Level, ...] = ("kids", "easy", "hard", "hard", "expert")


@dataclass(frozen=True)
class Daily(Form):
    day: date

    name = "daily"
    order = 3
    icon = "calendar"
    takes_day = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(read_day("bad-setting", cls.name, text))

    @classmethod
    def own_value(cls, _records: Records, today: date) -> str:
        return str(today)

    @property
    def seed(self) -> str:
        return f"daily {self.day}"

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "daily.title", day=self.day)

    def level(self, run: Run) -> Level:
        return LEVELS[min(len(run.outcomes), len(LEVELS) - 1)]

    @property
    def goal(self) -> int:
        return len(LEVELS)

    def deal_name(self, _run: Run) -> str:
        return self.seed

    def record(
        self, run: Run, records: Records, today: date, unseen: bool
    ) -> tuple[Records, Badges]:
        """With hints, or at a second go, it keeps the streak but gets no time."""
        if run.phase != "over":
            return records, ()
        if self.day in records.daily:
            return records, (Badge("check", "daily.counted"),)
        if run.solved < self.goal:
            return records, (Badge("skip", "daily.skipped"),)
        # A day off is a run begun before midnight, or a friend's in another time zone.
        if abs((today - self.day).days) > 1:
            return records, (Badge("calendar", "daily.other-day"),)
        why_not = Badge("hint", "no-record.hints") if run.hinted else Badge("eye", "no-record.seen")
        time = run.clock if unseen and not run.hinted else None
        records = replace(records, daily={**records.daily, self.day: time})
        return records, (_flame(records, today), *([why_not] if time is None else []))

    @classmethod
    def standing(cls, records: Records, today: date) -> Badges:
        done = Badge("check", "daily.done", milliseconds=records.daily.get(today))
        return (_flame(records, today), *([done] if today in records.daily else []))

    def same_puzzles(self, run: Run) -> Parameters:
        return {self.name: str(self.day), "generator": str(run.settings.generator)}

    def scorecard(self, run: Run) -> Scorecard:
        marks = (
            "❌" if each.result != "solved" else "💡" if each.hinted else "✅"
            for each in run.outcomes
        )
        return Scorecard(str(self.day), "".join(marks))

    def next_value(self, run: Run) -> str | None:
        return "" if run.settings.beat is None else None


def _flame(records: Records, today: date) -> Badge:
    days = streak(records, today)
    return Badge("flame", "daily.streak", days, bright=days > 0)
