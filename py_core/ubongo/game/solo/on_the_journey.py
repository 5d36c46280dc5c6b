"""What a stop of the journey and a detour share: no clock against the player, and three gems."""

from dataclasses import dataclass, replace
from datetime import date

from ...dealing.journey import par
from ..badge import Badge, Badges
from ..players.merit import MERITS, merit
from ..players.records import Records
from ..players.travels import SolvedStop, SolvedStops, solution_of
from .form import Form, Parameters
from .so_far import Past, RunSoFar

NO_RUBY = Badge("eye", "journey.shown")


@dataclass(frozen=True)
class OnTheJourney(Form):
    number: int

    in_menu = False
    timed = False
    skippable = False
    is_brief = True

    @property
    def effort(self) -> float:
        raise NotImplementedError

    def solved_in(self, records: Records) -> SolvedStops:
        """Those of its kind."""
        raise NotImplementedError

    def with_solve(self, records: Records, solve: SolvedStop) -> tuple[Records, Badges]:
        raise NotImplementedError

    @property
    def goal(self) -> int:
        return 1

    def past(self, run: RunSoFar, records: Records, *, is_seen: bool) -> Past | None:  # noqa: ARG002
        if records.shown.get(self._key) == (run.settings.begun or date.min):
            return "shown"
        return "done" if self.number in self.solved_in(records) else None

    def caution(self, run: RunSoFar) -> Badge | None:
        return NO_RUBY if run.settings.past == "shown" else None

    def ruby_until(self, run: RunSoFar) -> int | None:
        return None if run.hinted or self.caution(run) else par(self.effort)

    def won(self, run: RunSoFar) -> int:
        return merit(run.unaided_time, self.ruby_until(run) or 0)

    def milestone(self, run: RunSoFar) -> str | None:
        return "solved" if run.solved == self.goal else "shown" if _was_shown(run) else None

    def record(
        self, run: RunSoFar, records: Records, today: date, _unseen: bool
    ) -> tuple[Records, Badges]:
        if _was_shown(run):
            todays = {key: day for key, day in records.shown.items() if day == today}
            records = replace(records, shown={**todays, self._key: today})
        if run.solved < self.goal or not run.attempt:
            return records, ()
        before = self.solved_in(records).get(self.number)
        solve = SolvedStop(self.won(run), run.clock, solution_of(run.attempt))
        records, news = self.with_solve(records, solve)
        if before and before.merit > solve.merit:
            return records, (Badge("crown", "journey.best-stands"), *news)
        return records, (NO_RUBY, *news) if self.caution(run) else news

    def merits(self, run: RunSoFar) -> Badges:
        return tuple(
            Badge(gem, f"merit.{gem}", milliseconds=par(self.effort), bright=index < self.won(run))
            for index, gem in enumerate(MERITS)
        )

    def share_parameters(self, _run: RunSoFar) -> Parameters:
        return self.retry()

    def retry(self) -> Parameters:
        return {self.name: str(self.number)}

    @property
    def _key(self) -> str:
        return f"{self.name} {self.number}"


def _was_shown(run: RunSoFar) -> bool:
    attempts = [*(outcome.attempt for outcome in run.outcomes), run.attempt]
    return any(each and each.was_shown for each in attempts)
