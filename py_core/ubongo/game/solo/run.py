"""Where a solo run stands. What differs from one form of run to another is the form's to say."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal

from ...dealing.boards import Level
from ...tiling.puzzle import Puzzle
from ..attempt import Attempt
from ..settings import Player, Settings
from ..state import Action, Game

if TYPE_CHECKING:
    from .form import Form

Result = Literal["solved", "skipped", "unfinished"]
Verdict = Literal["won", "tied", "lost", "void", "rehearsed"]
Past = Literal["seen", "done"]


@dataclass(frozen=True, kw_only=True)
class SoloSettings(Settings):
    player: Player
    form: "Form"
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
class Run(Game):
    settings: SoloSettings
    attempt: Attempt | None = None
    outcomes: tuple[Outcome, ...] = ()

    @property
    def form(self) -> "Form":
        return self.settings.form

    @property
    def actions(self) -> tuple[Action, ...]:
        if self.running:
            skip: tuple[Action, ...] = ("skip",) if self.form.skippable else ()
            return (*super().actions, "hint", *skip)
        if self.phase == "solving" and self.form.endless:
            return (*super().actions, "stop")
        is_asked = self.phase == "solving" and self.cost_of_a_skip
        return (*super().actions, "skip") if is_asked else super().actions

    @property
    def cost_of_a_skip(self) -> str | None:
        """The key of the words for what it would spoil, where the player is to be asked first."""
        if self.skipped or not self.form.skippable:
            return None
        is_challenge = self.settings.beat is not None and not self.hinted
        return self.form.cost_of_a_skip(self) or ("verdict.void" if is_challenge else None)

    @property
    def skipped(self) -> bool:
        return any(outcome.result == "skipped" for outcome in self.outcomes)

    @property
    def shows_a_skip(self) -> bool:
        return self.phase == "showing" and self.outcomes[-1].result == "skipped"

    @property
    def solved(self) -> int:
        return sum(outcome.result == "solved" for outcome in self.outcomes)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (self.form.level(self),)

    @property
    def hinted(self) -> bool:
        return any(outcome.hinted for outcome in self.outcomes) or bool(
            self.attempt and self.attempt.hinted
        )

    @property
    def unaided_time(self) -> int | None:
        return None if self.hinted else self.clock

    @property
    def result(self) -> int | None:
        """What a friend would have to beat."""
        if self.phase != "over" or self.hinted or self.form.is_rehearsed(self):
            return None
        if self.form.measure == "count":
            return self.solved
        return self.clock if self.solved == self.form.goal else None

    @property
    def verdict(self) -> Verdict | None:
        """How a challenge went. With hints or skips it does not count."""
        result, beat = self.result, self.settings.beat
        if beat is None or self.phase != "over":
            return None
        if self.form.is_rehearsed(self):
            return "rehearsed"
        if result is None or self.skipped:
            return "void"
        lead = result - beat if self.form.measure == "count" else beat - result
        return "won" if lead > 0 else "lost" if lead < 0 else "tied"
