"""As many puzzles as possible in a fixed number of minutes."""

from ..ranked import Ranked
from ..so_far import RunSoFar

MINUTE = 60_000  # milliseconds


class Minutes(Ranked):
    name = "minutes"
    order = 3
    icon = "hourglass"
    unit = "minutes"
    measure = "count"

    def time_limit(self, _run: RunSoFar) -> int:
        return self.length * MINUTE

    def could_end_with(self, solved: int, milliseconds: int) -> bool:
        return solved > 0 and milliseconds == self.length * MINUTE
