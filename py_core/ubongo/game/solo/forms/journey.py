"""A stop is one numbered puzzle on the journey's path.

The records keep the best solve of each stop. Winning a ruby lets the player leap over stops.
"""

from dataclasses import replace
from typing import Self

from ....dealing.boards import Round, round_of
from ....dealing.journey import LANDS, STOPS, land_of, par, stop
from ...badge import Badge, Badges, Offer
from ...players.records import Records
from ...players.travels import (
    SolvedStop,
    SolvedStops,
    is_leapt_over,
    merged_stops,
    reach,
    stops_of,
)
from ...refusal import choice
from ...settings import Player
from ..form import MenuContext, Parameters
from ..on_the_journey import JourneyPlace, OnTheJourney
from ..so_far import RunSoFar

# An easier land is offered after this many stops in a row took hints, or over twice their par time.
STRUGGLES = 2


class Journey(OnTheJourney):
    name = "journey"
    order = 5
    icon = "map"

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, range(1, STOPS + 1)))

    @classmethod
    def menu_value(cls, context: MenuContext) -> str:
        return str(context.records.next_stop(context.level))

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "journey.stop", self.number)

    @property
    def place(self) -> JourneyPlace:
        return JourneyPlace(land_of(self.number), self.number)

    @property
    def effort(self) -> float:
        return stop(self.number).effort

    def fixed_round(self, _run: RunSoFar) -> Round:
        puzzle, poses, _ = stop(self.number)
        return round_of(puzzle, poses)

    def solved_in(self, records: Records) -> SolvedStops:
        return records.journey

    def with_solve(self, records: Records, solve: SolvedStop) -> tuple[Records, Badges]:
        """Keep the better solve of this stop, and move the player's marker on if that is due."""
        journey = merged_stops(records.journey, {self.number: solve})
        onward = self._stop_after(journey[self.number].merit)
        if len(journey) == STOPS or self._moves_the_player(records, onward):
            records = replace(records, last_stop=self.number, leap=max(onward - self.number, 1))
        return self._with_offer(replace(records, journey=journey))

    def again_parameters(self, run: RunSoFar) -> Parameters:
        """Lead on to the stop that this solve has opened, which is further ahead after a ruby."""
        return {self.name: str(self._stop_after(self.gems_won(run)))}

    def _moves_the_player(self, records: Records, onward: int) -> bool:
        """Return whether solving this stop moves the player's marker on the map.

        `records` are from before the solve, and `onward` is the stop that the solve leads to.
        Players stay where they are after going back for a better gem or for a stop that they
        left out. They do move when they take up the path in another land, even an earlier one.
        """
        if self.number in records.journey:
            return self.number == records.last_stop
        if not records.last_stop:
            return True
        here = records.next_stop(Player.level)  # the level matters only before the first solve
        is_in_their_land = land_of(self.number) == land_of(here)
        is_left_out = is_in_their_land or is_leapt_over(records.journey, self.number)
        return not (is_left_out and self.number < here and onward <= here)

    def _stop_after(self, merit: int) -> int:
        """Return the stop that a solve with this many gems leads to.

        A leap goes no further than the last stop, and stop 1 follows the last stop.
        """
        return min(reach(self.number, merit), STOPS) if self.number < STOPS else 1

    def _with_offer(self, records: Records) -> tuple[Records, Badges]:
        """Offer a struggling player a land whose puzzles have one tile fewer.

        Return the records with the offer noted, so that it is made only once in each land, and a
        badge that leads to the first unsolved stop of such a land.
        """
        land, stops = land_of(self.number), records.journey
        solved = [each for each in stops_of(land) if each in stops and each <= self.number]
        struggles = [each for each in solved[-STRUGGLES:] if _was_a_struggle(each, stops[each])]
        easier = [index for index, each in enumerate(LANDS) if each.tiles == LANDS[land].tiles - 1]
        unsolved = [each for index in easier for each in stops_of(index) if each not in stops]
        offer = f"easier-{land}"
        if len(struggles) < STRUGGLES or not unsolved or offer in records.met:
            return records, ()
        easier_land = Badge("map", "journey.easier", offer=Offer(land_of(unsolved[0]), unsolved[0]))
        return replace(records, met=records.met | {offer}), (easier_land,)


def _was_a_struggle(number: int, best: SolvedStop) -> bool:
    """Return whether the best solve of a stop took hints, or more than twice the par time."""
    return best.merit == 1 or best.milliseconds > 2 * par(stop(number).effort)
