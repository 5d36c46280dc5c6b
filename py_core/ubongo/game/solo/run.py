"""The state of a solo run: what has happened so far, together with the form that sets the rules.

A challenge is a run from a friend's link, whose result to beat is in `settings.beat`.
"""

from dataclasses import dataclass
from typing import Literal

from ...dealing.boards import Level
from ...tiling.grids import Grid
from ..badge import Badge
from ..state import Action
from .form import Form
from .forms.rush import Rush
from .so_far import RunSettings, RunSoFar

Verdict = Literal[
    "won",
    "tied",
    "lost",
    "void",  # The player used a hint.
    "skipped",  # The player skipped a puzzle that was not replaced.
    "rehearsed",  # The player had seen the puzzles before.
]

REHEARSED = Badge("eye", "verdict.rehearsed", voids_verdict=True)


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
        """Return the next puzzle's twist. A twist that the form fixes overrides the settings."""
        if order := self.form.fixed_order(self):
            return order.twist
        if self.form.fixed_twists and (fixed := self.form.fixed_round(self)):
            return fixed.boards[0].twist
        return super().coming_twist

    @property
    def coming_grid(self) -> Grid:
        order = self.form.fixed_order(self)
        return order.grid if order else super().coming_grid

    @property
    def shows_solution(self) -> bool:
        """Return whether a solution is on show, after a skip or after Rush has run out of time."""
        if self.phase != "showing":
            return False
        result = self.outcomes[-1].result
        return result == "skipped" or (result == "unfinished" and isinstance(self.form, Rush))

    @property
    def actions(self) -> tuple[Action, ...]:
        """Return what the player can ask for now, other than to move tiles."""
        actions = super().actions
        if self.running:
            can_skip = self.form.on_skip != "forbidden"
            return (*actions, "hint", "skip") if can_skip else (*actions, "hint")
        if self.phase == "solving" and self.form.endless:
            actions = (*actions, "stop")
        # The game is paused while the player confirms a skip that would spoil something.
        if self.phase == "solving" and self.cost_of_a_skip:
            actions = (*actions, "skip")
        return actions

    @property
    def is_rehearsed(self) -> bool:
        """Return whether the player had seen these puzzles before the run began."""
        # "counted" means that a daily of another size was solved, and that had other puzzles.
        return self.settings.past not in (None, "counted")

    @property
    def caution(self) -> Badge | None:
        """Return why the run cannot count as usual, to be shown before it begins."""
        is_second_try = self.settings.beat is not None and self.is_rehearsed
        return self.form.caution(self) or (REHEARSED if is_second_try else None)

    @property
    def cost_of_a_skip(self) -> str | None:
        """Return the key of the text that says what a skip would spoil, if it spoils anything."""
        if self.skipped or self.form.on_skip in ("forbidden", "replaced"):
            return None
        can_win = self.settings.beat is not None and not self.hinted and not self.is_rehearsed
        return self.form.cost_of_a_skip(self) or ("verdict.skipped" if can_win else None)

    @property
    def cost_of_a_hint(self) -> Badge | None:
        """Return what the run's first hint would cost. A child is not put off asking for help."""
        if self.hinted or self.settings.player.is_child:
            return None
        if self.settings.beat is not None and not self.is_rehearsed:
            return Badge("flag", "hint.costs.challenge")
        return self.form.cost_of_a_hint(self)

    @property
    def levels(self) -> tuple[Level, ...]:
        """Return the level of each board to deal, which in a solo run is a single board."""
        return (self.form.level(self),)

    @property
    def result(self) -> int | None:
        """Return the count or the time for a friend to beat, or None if the run does not count."""
        if self.phase != "over" or self.hinted or self.is_rehearsed:
            return None
        if self.form.measure == "count":
            return self.solved
        return self.clock if self.solved == self.form.goal else None

    @property
    def verdict(self) -> Verdict | None:
        """Return how a challenge went, or None if the run is no challenge or is not over.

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
        if lead == 0:
            return "tied"
        return "won" if lead > 0 else "lost"
