"""Where a solo run stands. What differs from one form of run to another is the form's to say."""

from dataclasses import dataclass
from typing import Literal

from ...dealing.boards import Level
from ...tiling.grids import Grid
from ..badge import Badge
from ..state import Action
from .form import Form
from .so_far import RunSettings, RunSoFar

Verdict = Literal["won", "tied", "lost", "void", "skipped", "rehearsed"]

REHEARSED = Badge("eye", "verdict.rehearsed")


@dataclass(frozen=True, kw_only=True)
class SoloSettings(RunSettings):
    form: Form


@dataclass(frozen=True, kw_only=True)
class Run(RunSoFar):
    settings: SoloSettings

    @property
    def form(self) -> Form:
        return self.settings.form

    @property
    def coming_twist(self) -> str:
        if order := self.form.fixed_order(self):
            return order.twist
        own = self.form.fixed_round(self) if self.form.fixed_twists else None
        return own.boards[0].twist if own else super().coming_twist

    @property
    def coming_grid(self) -> Grid:
        order = self.form.fixed_order(self)
        return order.grid if order else super().coming_grid

    @property
    def shows_solution(self) -> bool:
        """Return whether a solution is on show because of a skip, or because the sand ran out."""
        result = self.outcomes[-1].result if self.phase == "showing" else None
        return result == "skipped" or (result == "unfinished" and self.form.has_sand)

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
    def is_rehearsed(self) -> bool:
        """Return whether the player had seen these puzzles before the run began."""
        return self.settings.past not in (None, "counted")

    @property
    def caution(self) -> Badge | None:
        """Return why the run cannot count as usual, to be shown before it begins."""
        is_second_try = self.settings.beat is not None and self.is_rehearsed
        return self.form.caution(self) or (REHEARSED if is_second_try else None)

    @property
    def cost_of_a_skip(self) -> str | None:
        """Return the key of the text that says what a skip would spoil, if it spoils anything."""
        if self.skipped or not self.form.skippable or self.form.replaces_skipped:
            return None
        can_win = self.settings.beat is not None and not self.hinted and not self.is_rehearsed
        return self.form.cost_of_a_skip(self) or ("verdict.skipped" if can_win else None)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (self.form.level(self),)

    @property
    def result(self) -> int | None:
        """Return the count or the time that a friend would have to beat."""
        if self.phase != "over" or self.hinted or self.is_rehearsed:
            return None
        if self.form.measure == "count":
            return self.solved
        return self.clock if self.solved == self.form.goal else None

    @property
    def verdict(self) -> Verdict | None:
        """Return how a challenge went.

        Where a skipped puzzle is replaced, the player may skip just as the sender could.
        """
        result, beat = self.result, self.settings.beat
        if beat is None or self.phase != "over":
            return None
        if self.is_rehearsed:
            return "rehearsed"
        if self.hinted:
            return "void"
        if result is None:
            return "skipped" if self.skipped else "lost"
        lead = result - beat if self.form.measure == "count" else beat - result
        return "won" if lead > 0 else "lost" if lead < 0 else "tied"
