"""When a form's run ends, and what a skip does.

A run ends when it reaches its `goal` or its `time_limit`, or when the player stops an `endless`
run. Every form needs at least one of the three.
"""

from typing import ClassVar, Literal

from ..so_far import RunSoFar

SkipRule = Literal[
    "forbidden",  # The player cannot skip.
    "lost",  # The puzzle counts as played and unsolved, and its solution is not shown.
    "shown",  # The puzzle counts as played and unsolved, and its solution is shown.
    "replaced",  # The solution is shown and another puzzle takes its place, which only costs time.
]


class Ending:
    # Whether the player may stop the run at any time.
    endless: ClassVar[bool] = False
    # What becomes of a puzzle that the player skips.
    on_skip: ClassVar[SkipRule] = "lost"

    @property
    def goal(self) -> int | None:
        """Return how many puzzles there are to solve, or None if there is no fixed number."""
        return None

    def time_limit(self, _run: RunSoFar) -> int | None:
        """Return the time on the run's clock, in milliseconds, at which the run ends, if any."""
        return None

    def is_complete(self, run: RunSoFar) -> bool:
        """Return whether the run has reached its time limit or its goal."""
        limit = self.time_limit(run)
        if limit is not None and run.clock >= limit:
            return True
        counted = run.solved if self.on_skip == "replaced" else len(run.outcomes)
        return self.goal is not None and counted >= self.goal
