"""As many puzzles as possible in so many minutes."""

from ..ranked import Ranked
from ..so_far import RunSoFar


class Minutes(Ranked):
    name = "minutes"
    order = 3
    icon = "hourglass"
    unit = "minutes"
    measure = "count"

    @property
    def deadline(self) -> int:
        return self.length * 60_000

    def is_complete(self, run: RunSoFar) -> bool:
        return run.clock >= self.deadline
