"""A fixed number of puzzles, as fast as possible. A skipped puzzle is replaced."""

from ..ranked import Ranked


class Puzzles(Ranked):
    name = "puzzles"
    order = 4
    icon = "puzzle"

    @property
    def goal(self) -> int:
        return self.length
