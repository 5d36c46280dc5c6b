"""What the two forms of the journey share: no time limit, and three gems to win.

A stop is a numbered puzzle on the journey's path, and a detour is an extra puzzle beside the path.
Par is the time to beat for the third gem, the ruby.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from ...dealing.journey import par
from ..badge import Badge, Badges
from ..players.merit import MERITS, merit
from ..players.records import Records
from ..players.travels import SolvedStop, SolvedStops, solution_of
from .form import Form, Parameters
from .so_far import Past, RunSoFar

NO_RUBY = Badge("eye", "journey.shown")


class JourneyPlace(NamedTuple):
    """Says where a stop or a detour lies on the map."""

    land: int  # The index of the land, from 0.
    stop: int  # The stop's number or, for a detour, the number of the stop beside it.
    detour: int | None = None


@dataclass(frozen=True)
class OnTheJourney(Form):
    number: int

    in_menu = False
    timed = False
    on_skip = "forbidden"
    is_brief = True

    @property
    def place(self) -> JourneyPlace:
        raise NotImplementedError

    @property
    def effort(self) -> float:
        """Return how many placements a solve is expected to take, which sets the par time."""
        raise NotImplementedError

    def solved_in(self, records: Records) -> SolvedStops:
        """Return the solved stops if this is a stop, or the solved detours if it is a detour."""
        raise NotImplementedError

    def with_solve(self, records: Records, solve: SolvedStop) -> tuple[Records, Badges]:
        """Return the records with this solve added, and what to tell the player about that."""
        raise NotImplementedError

    @property
    def goal(self) -> int:
        return 1

    def past(self, run: RunSoFar, records: Records, *, is_seen: bool) -> Past | None:  # noqa: ARG002
        """Return "shown" if hints gave the solution away today, or "done" if it was solved."""
        if records.shown.get(self._key) == (run.settings.begun or date.min):
            return "shown"
        return "done" if self.number in self.solved_in(records) else None

    def caution(self, run: RunSoFar) -> Badge | None:
        """Warn that no ruby can be won if hints have already shown the solution today."""
        return NO_RUBY if run.settings.past == "shown" else None

    def cost_of_a_hint(self, _run: RunSoFar) -> Badge | None:
        """Warn that a hint costs the two better gems."""
        return Badge(MERITS[1], "hint.costs.gems")

    def ruby_until(self, run: RunSoFar) -> int | None:
        """Return the time to beat for a ruby, or None if hints have ruled a ruby out."""
        return None if run.hinted or self.caution(run) else par(self.effort)

    def gems_won(self, run: RunSoFar) -> int:
        """Return how many of the three gems the run wins, if it is solved at its present time."""
        return merit(run.unaided_time, self.ruby_until(run) or 0)

    def milestone(self, run: RunSoFar) -> str | None:
        """Return what there is to record: a solve, or that a hint has shown a tile's place."""
        if run.solved == self.goal:
            return "solved"
        return "shown" if _was_shown(run) else None

    def record(
        self, run: RunSoFar, records: Records, today: date, _is_first: bool
    ) -> tuple[Records, Badges]:
        """Note whether hints have shown the solution today, and store a solve with its gems."""
        if _was_shown(run):
            todays = {key: day for key, day in records.shown.items() if day == today}
            records = replace(records, shown={**todays, self._key: today})
        if run.solved < self.goal or not run.attempt:
            return records, ()
        before = self.solved_in(records).get(self.number)
        solve = SolvedStop(self.gems_won(run), run.clock, solution_of(run.attempt))
        records, news = self.with_solve(records, solve)
        if before and before.merit > solve.merit:
            return records, (Badge("crown", "journey.best-stands"), *news)
        if self.caution(run):
            return records, (NO_RUBY, *news)
        return records, news

    def merits(self, run: RunSoFar) -> Badges:
        """Return a badge for each of the three gems, which is bright if the run has won it."""
        won = self.gems_won(run)
        return tuple(
            Badge(gem, f"merit.{gem}", milliseconds=par(self.effort), bright=index < won)
            for index, gem in enumerate(MERITS)
        )

    def share_parameters(self, _run: RunSoFar) -> Parameters:
        return {self.name: str(self.number)}

    @property
    def _key(self) -> str:
        """Return the key of this stop or detour in `Records.shown`."""
        return f"{self.name} {self.number}"


def _was_shown(run: RunSoFar) -> bool:
    """Return whether a hint has shown where a tile goes, in any puzzle of the run."""
    attempts = [*(outcome.attempt for outcome in run.outcomes), run.attempt]
    return any(each and each.was_shown for each in attempts)
