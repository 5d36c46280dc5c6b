"""What has happened in a solo run, which is all that its form is shown."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ...tiling.puzzle import Puzzle
from ..attempt import Attempt
from ..commands import Recap
from ..settings import Player, Settings
from ..state import Game

Result = Literal["solved", "skipped", "unfinished"]
Past = Literal[
    "seen",  # these puzzles have been played before
    "done",  # and solved
    "late",  # and solved too late for the streak
    "shown",  # hints have shown their solution today
    "counted",  # other puzzles have been solved in their place
]


@dataclass(frozen=True, kw_only=True)
class RunSettings(Settings):
    player: Player
    beat: int | None = None  # a friend's result
    begun: date | None = None
    past: Past | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return (self.player,)


@dataclass(frozen=True)
class Outcome:
    """How one puzzle of a solo run went."""

    attempt: Attempt  # as it was left
    milliseconds: int
    result: Result

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.puzzle

    @property
    def hinted(self) -> bool:
        return self.attempt.hinted

    @property
    def time(self) -> int | None:
        """Of a solve without help."""
        return self.milliseconds if self.result == "solved" and not self.hinted else None


@dataclass(frozen=True, kw_only=True)
class RunSoFar(Game):
    settings: RunSettings
    attempt: Attempt | None = None
    outcomes: tuple[Outcome, ...] = ()
    recap: Recap | None = None  # of the puzzles before those outcomes

    @property
    def recapped(self) -> int:
        """Return how many puzzles were played before the first of `outcomes`."""
        return self.recap.puzzles if self.recap else 0

    @property
    def skipped(self) -> bool:
        return any(outcome.result == "skipped" for outcome in self.outcomes)

    @property
    def shows_a_skip(self) -> bool:
        return self.phase == "showing" and self.outcomes[-1].result == "skipped"

    @property
    def solved(self) -> int:
        earlier = self.recap.solved if self.recap else 0
        return earlier + sum(outcome.result == "solved" for outcome in self.outcomes)

    @property
    def hinted(self) -> bool:
        return any(outcome.hinted for outcome in self.outcomes) or bool(
            self.attempt and self.attempt.hinted
        )

    @property
    def unaided_time(self) -> int | None:
        return None if self.hinted else self.clock
