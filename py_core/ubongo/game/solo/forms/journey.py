"""One stop of the journey. No clock runs against the player, and the best solve stands."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from ....dealing.boards import Round, round_of
from ....dealing.journey import STOPS, par, stop
from ....tiling.grids import Grid
from ...badge import Badge, Badges
from ...players.merit import MERITS, merit
from ...players.records import Records
from ...players.travels import SolvedStop, merged_stops, next_stop, solution_of
from ...refusal import choice
from ..form import Form, Parameters
from ..so_far import RunSoFar


@dataclass(frozen=True)
class Journey(Form):
    number: int

    name = "journey"
    order = 5
    icon = "map"
    in_menu = False
    timed = False
    skippable = False
    is_brief = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, range(1, STOPS + 1)))

    @classmethod
    def own_value(cls, records: Records, _today: date, _grid: Grid) -> str:
        return str(next_stop(records.journey, records.last_stop))

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "journey.stop", self.number)

    @property
    def par(self) -> int:
        return par(stop(self.number).effort)

    def own_round(self, _run: RunSoFar) -> Round:
        puzzle, poses, _ = stop(self.number)
        return round_of(puzzle, poses)

    @property
    def goal(self) -> int:
        return 1

    def is_done(self, records: Records) -> bool:
        return self.number in records.journey

    def milestone(self, run: RunSoFar) -> str | None:
        return "solved" if run.solved else None

    def record(
        self, run: RunSoFar, records: Records, _today: date, _unseen: bool
    ) -> tuple[Records, Badges]:
        if not (run.solved and run.attempt):
            return records, ()
        before = records.journey.get(self.number)
        best = SolvedStop(merit(run.unaided_time, self.par), run.clock, solution_of(run.attempt))
        journey = merged_stops(records.journey, {self.number: best})
        last = records.last_stop if before and len(journey) < STOPS else self.number
        stands = Badge("crown", "journey.best-stands")
        news = (stands,) if before and before.merit > best.merit else ()
        return replace(records, journey=journey, last_stop=last), news

    def merits(self, run: RunSoFar) -> Badges:
        won = merit(run.unaided_time, self.par)
        return tuple(
            Badge(gem, f"merit.{gem}", milliseconds=self.par, bright=index < won)
            for index, gem in enumerate(MERITS)
        )

    def same_puzzles(self, _run: RunSoFar) -> Parameters:
        return {self.name: str(self.number)}

    def retry(self) -> Parameters:
        return {self.name: str(self.number)}

    def next_value(self, _run: RunSoFar) -> str:
        return str(self.number % STOPS + 1)
