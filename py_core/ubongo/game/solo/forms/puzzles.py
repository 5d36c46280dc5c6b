"""So many puzzles, as fast as possible. A skipped one is replaced."""

from ..ranked import Ranked
from ..run import Run


class Puzzles(Ranked):
    name = "puzzles"
    order = 2
    icon = "puzzle"

    @property
    def goal(self) -> int:
        return self.length

    def is_complete(self, run: Run) -> bool:
        return run.solved >= self.goal
