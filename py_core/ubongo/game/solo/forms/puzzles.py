"""So many puzzles, as fast as possible. A skipped one is replaced."""

from ..ranked import Ranked
from ..so_far import RunSoFar


class Puzzles(Ranked):
    name = "puzzles"
    order = 4
    icon = "puzzle"

    @property
    def goal(self) -> int:
        return self.length

    def is_complete(self, run: RunSoFar) -> bool:
        return run.solved >= self.goal
