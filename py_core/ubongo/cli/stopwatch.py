"""A search budget in seconds, which also shows that a long search is alive."""

import sys
from collections.abc import Callable
from time import monotonic

from ..tiling.budget import Budget, SearchLimit

STEPS_PER_LOOK = 500  # reading the clock at every step would slow the search
SECONDS_PER_REPORT = 2.0


class Stopwatch(Budget):
    """A budget that ends after `limit` seconds, if given, and prints the search's progress."""

    def __init__(self, limit: float | None, clock: Callable[[], float] = monotonic) -> None:
        super().__init__(STEPS_PER_LOOK)
        self._limit = limit
        self._clock = clock
        self._start = clock()
        self._positions = 0
        self._next_report = SECONDS_PER_REPORT
        self._line_open = False

    def spend(self) -> None:
        """Count a step. Now and then, check the time limit and report progress if that is due."""
        self.steps -= 1
        if self.steps:
            return
        self.steps = STEPS_PER_LOOK
        self._positions += STEPS_PER_LOOK
        elapsed = self._clock() - self._start
        if self._limit is not None and elapsed >= self._limit:
            raise SearchLimit(f"no answer within the time limit of {self._limit:g} s")
        if elapsed >= self._next_report:
            self._report(elapsed)

    def close(self) -> None:
        """Erase the line of progress from the terminal, if there is one."""
        if self._line_open:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def _report(self, elapsed: float) -> None:
        """Print the progress, and set the time of the next report.

        A terminal gets one line that keeps changing. A log gets a new line each time the wait
        doubles.
        """
        message = f"searching: {self._positions:,} positions in {elapsed:.0f} s"
        self._line_open = sys.stderr.isatty()
        if self._line_open:
            print(f"\r{message}", end="", file=sys.stderr, flush=True)
            self._next_report = elapsed + SECONDS_PER_REPORT
        else:
            print(message, file=sys.stderr)
            self._next_report = elapsed * 2
