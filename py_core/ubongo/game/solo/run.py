"""Where a solo run stands. What differs from one form of run to another is the form's to say."""

from dataclasses import dataclass
from typing import Literal

from ...dealing.boards import Level
from ...tiling.grids import Grid
from ..state import Action
from .form import Form
from .so_far import RunSettings, RunSoFar

Verdict = Literal["won", "tied", "lost", "void", "rehearsed"]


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
        if order := self.form.own_order(self):
            return order.twist
        own = self.form.own_round(self) if self.form.own_twists else None
        return own.boards[0].twist if own else super().coming_twist

    @property
    def coming_grid(self) -> Grid:
        order = self.form.own_order(self)
        return order.grid if order else super().coming_grid

    @property
    def shows_the_fit(self) -> bool:
        """Of a puzzle that was skipped, or that has ended the run."""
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
    def cost_of_a_skip(self) -> str | None:
        """The key of the words for what it would spoil, where the player is to be asked first."""
        if self.skipped or not self.form.skippable or self.form.has_sand:
            return None
        is_challenge = self.settings.beat is not None and not self.hinted
        return self.form.cost_of_a_skip(self) or ("verdict.void" if is_challenge else None)

    @property
    def levels(self) -> tuple[Level, ...]:
        return (self.form.level(self),)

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
        if result is None or (self.skipped and not self.form.has_sand):
            return "void"
        lead = result - beat if self.form.measure == "count" else beat - result
        return "won" if lead > 0 else "lost" if lead < 0 else "tied"
