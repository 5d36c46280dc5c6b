"""What has happened in a solo run. A form's hooks are given this, and nothing more."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ...tiling.puzzle import Puzzle
from ..attempt import Attempt
from ..commands import Recap
from ..settings import Player, Settings
from ..state import Game

Result = Literal["solved", "skipped", "unfinished"]
# How the player already knew a run's puzzles when the run began.
Past = Literal[
    "seen",  # These puzzles have been played before.
    "done",  # These puzzles have been solved before.
    "late",  # These daily puzzles were stored as too late for the streak, but could count now.
    "shown",  # Hints have shown the solution of this journey puzzle today.
    "counted",  # The daily puzzles of another size have been solved for this day.
]


@dataclass(frozen=True, kw_only=True)
class RunSettings(Settings):
    player: Player
    beat: int | None = None  # In a challenge, the friend's time or count.
    begun: date | None = None  # The day on which the run began.
    past: Past | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return (self.player,)


@dataclass(frozen=True)
class Outcome:
    """Says how one puzzle of a solo run went."""

    attempt: Attempt  # The puzzle and its tiles, as the player left them.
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
        """Return the milliseconds taken, or None unless the puzzle was solved without hints."""
        return self.milliseconds if self.result == "solved" and not self.hinted else None


@dataclass(frozen=True, kw_only=True)
class RunSoFar(Game):
    settings: RunSettings
    attempt: Attempt | None = None  # The work on the puzzle that was dealt last.
    outcomes: tuple[Outcome, ...] = ()
    recap: Recap | None = None  # In a long practice, a summary of the puzzles before `outcomes`.

    @property
    def recapped(self) -> int:
        """Return how many puzzles were played before the first of `outcomes`."""
        return self.recap.puzzles if self.recap else 0

    @property
    def skipped(self) -> bool:
        """Return whether the player has skipped any puzzle."""
        return any(outcome.result == "skipped" for outcome in self.outcomes)

    @property
    def shows_a_skip(self) -> bool:
        """Return whether a puzzle that was just skipped is still on the screen."""
        return self.phase == "showing" and self.outcomes[-1].result == "skipped"

    @property
    def solved(self) -> int:
        """Return how many puzzles have been solved, including those that a recap sums up."""
        earlier = self.recap.solved if self.recap else 0
        return earlier + sum(outcome.result == "solved" for outcome in self.outcomes)

    @property
    def hinted(self) -> bool:
        """Return whether the player has used a hint, on an earlier puzzle or the present one."""
        if self.attempt and self.attempt.hinted:
            return True
        return any(outcome.hinted for outcome in self.outcomes)

    @property
    def unaided_time(self) -> int | None:
        """Return the run's time in milliseconds, or None if the player has used a hint."""
        return None if self.hinted else self.clock
