"""Up to ten puzzles that a link brings with it, in order."""

from dataclasses import dataclass
from typing import Self

from ....dealing.boards import Round
from ....dealing.deal import deal_puzzle
from ....tiling.grids import Grid
from ....tiling.notation import to_code
from ....tiling.puzzle import Puzzle
from ....tiling.twists import PLAIN
from ...badge import Badge
from ...refusal import Refusal
from ..form import Form, Parameters
from ..linked_puzzles import playable_puzzle, twists_of
from ..so_far import RunSoFar

MAX_PUZZLES = 10


@dataclass(frozen=True)
class PuzzleSet(Form):
    puzzles: tuple[Puzzle, ...]

    name = "set"
    order = 7
    icon = "puzzle"
    in_menu = False
    max_value_length = 4000

    @classmethod
    def read(cls, text: str) -> Self:
        return cls.read_twisted(text, PLAIN)

    @classmethod
    def read_twisted(cls, text: str, twist: str) -> Self:
        """Read puzzle codes with commas between them, and give each puzzle the twist."""
        codes = [code.strip() for code in text.split(",")]
        if len(codes) > MAX_PUZZLES:
            raise Refusal("too-many-puzzles", cls.name, MAX_PUZZLES)
        return cls(tuple(playable_puzzle(cls.name, code, twist) for code in codes))

    @property
    def fixed_grids(self) -> set[Grid]:
        return {puzzle.grid for puzzle in self.puzzles}

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        return self.puzzles

    @property
    def fixed_twists(self) -> set[str]:
        return twists_of(*self.puzzles)

    @property
    def text(self) -> str:
        """Return the value for a link: the puzzles' codes, with commas between them."""
        return ",".join(map(to_code, self.puzzles))

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "count.puzzles", self.goal)

    def fixed_round(self, run: RunSoFar) -> Round:
        """Return the set's next puzzle, or its last puzzle once all have been dealt."""
        return deal_puzzle(self.puzzles[min(len(run.seen), self.goal - 1)])

    @property
    def goal(self) -> int:
        return len(self.puzzles)

    def deal_name(self, _run: RunSoFar) -> str:
        return f"{self.name} {self.text}"

    def share_parameters(self, _run: RunSoFar) -> Parameters:
        return {self.name: self.text}
