"""A puzzle beside the journey's path: a twist, another grid, Grow, or a land's picture."""

from dataclasses import replace
from typing import Self

from ....dealing.boards import Round, round_of
from ....dealing.deal import deal_puzzle
from ....dealing.detours import DETOURS, detour
from ....dealing.journey import land_of
from ....tiling.grids import Grid
from ...attempt import Attempt
from ...badge import Badge, Badges
from ...players.records import Records
from ...players.travels import SolvedStop, SolvedStops, fork_of, is_picture, merged_stops
from ...refusal import choice
from ..form import OWN, Example, JourneyPlace, Parameters
from ..linked_puzzles import twists_of
from ..on_the_journey import OnTheJourney
from ..so_far import RunSoFar
from .grow import GROWING, grown_round
from .journey import Journey


class Detour(OnTheJourney):
    name = "detour"
    order = 5
    icon = "detour"

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, range(1, DETOURS + 1)))

    @property
    def fixed_grids(self) -> set[Grid]:
        return {detour(self.number).stages[0].grid}

    @property
    def fixed_twists(self) -> set[str]:
        return twists_of(*detour(self.number).stages)

    @property
    def title(self) -> Badge:
        if is_picture(self.number):
            return Badge("paw", "detour.picture")
        return Badge(self.icon, "form.detour")

    @property
    def example(self) -> Example | None:
        return GROWING if self.goal > 1 else None

    @property
    def place(self) -> JourneyPlace:
        fork = fork_of(self.number)
        return JourneyPlace(land_of(fork), fork, self.number)

    @property
    def effort(self) -> float:
        return detour(self.number).effort

    @property
    def goal(self) -> int:
        return len(detour(self.number).stages)

    def fixed_round(self, run: RunSoFar) -> Round:
        _, stages, poses, *_ = detour(self.number)
        stage = min(len(run.seen), len(stages) - 1)
        return deal_puzzle(stages[stage]) if stage else round_of(stages[0], poses)

    def starting_attempt(self, run: RunSoFar, fresh: Attempt) -> Attempt:
        given = detour(self.number).given
        board = replace(fresh.board, given=given)
        return grown_round(run.attempt, replace(fresh, board=board, stack=given))

    def solved_in(self, records: Records) -> SolvedStops:
        return records.detours

    def with_solve(self, records: Records, solve: SolvedStop) -> tuple[Records, Badges]:
        return replace(records, detours=merged_stops(records.detours, {self.number: solve})), ()

    def again_parameters(self, _run: RunSoFar) -> Parameters:
        return {OWN: Journey.name}
