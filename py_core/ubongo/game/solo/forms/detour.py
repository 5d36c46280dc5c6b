"""A detour is an extra puzzle beside the journey's path.

It has a twist or another grid, or grows in several stages, or is the picture of a land's animal.
"""

from dataclasses import replace
from typing import Self

from ....dealing.boards import Round, round_of
from ....dealing.deal import deal_puzzle
from ....dealing.detours import DETOURS, PICTURES, detour
from ....dealing.journey import land_of
from ....tiling.grids import Grid
from ...attempt import Attempt
from ...badge import Badge, Badges
from ...players.records import Records
from ...players.travels import SolvedStop, SolvedStops, fork_of, is_picture, merged_stops
from ...refusal import choice
from ..form import MENU_FORM, Example, Parameters
from ..linked_puzzles import twists_of
from ..on_the_journey import JourneyPlace, OnTheJourney
from ..so_far import RunSoFar
from .grow import GROWING, with_earlier_tiles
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
            return Badge("paw", f"build.{PICTURES[self.place.land]}")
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
        """Return the detour's next stage. Only the first stage has fixed starting poses."""
        definition = detour(self.number)
        stage = min(len(run.seen), self.goal - 1)
        if stage == 0:
            return round_of(definition.stages[0], definition.poses)
        return deal_puzzle(definition.stages[stage])

    def starting_attempt(self, run: RunSoFar, fresh: Attempt) -> Attempt:
        """Lay the tiles that the detour gives away, or those of the stage that was just solved."""
        given = detour(self.number).given
        board = replace(fresh.board, given=given)
        return with_earlier_tiles(run.attempt, replace(fresh, board=board, stack=given))

    def solved_in(self, records: Records) -> SolvedStops:
        return records.detours

    def with_solve(self, records: Records, solve: SolvedStop) -> tuple[Records, Badges]:
        return replace(records, detours=merged_stops(records.detours, {self.number: solve})), ()

    def again_parameters(self, _run: RunSoFar) -> Parameters:
        """Lead back to the player's next stop on the path."""
        return {MENU_FORM: Journey.name}
