"""One puzzle that a link brings with it."""

from dataclasses import dataclass
from typing import Self

from ....dealing.boards import Round
from ....dealing.deal import deal_puzzle
from ....tiling.grids import Grid
from ....tiling.notation import to_code
from ....tiling.puzzle import Puzzle
from ...badge import Badge
from ..form import Form, Parameters
from ..linked_puzzles import playable_puzzle, twists_of
from ..so_far import RunSoFar


@dataclass(frozen=True)
class OnePuzzle(Form):
    puzzle: Puzzle

    name = "puzzle"
    order = 6
    icon = "puzzle"
    in_menu = False

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(playable_puzzle(cls.name, text))

    @classmethod
    def read_twisted(cls, text: str, twist: str) -> Self:
        return cls(playable_puzzle(cls.name, text, twist=twist))

    @property
    def fixed_grids(self) -> set[Grid]:
        return {self.puzzle.grid}

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        return (self.puzzle,)

    @property
    def fixed_twists(self) -> set[str]:
        return twists_of(self.puzzle)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "count.puzzles", 1)

    def fixed_round(self, _run: RunSoFar) -> Round:
        return deal_puzzle(self.puzzle)

    @property
    def goal(self) -> int:
        return 1

    def deal_name(self, _run: RunSoFar) -> str | None:
        return f"{OnePuzzle.name} {to_code(self.puzzle)}"

    def share_parameters(self, _run: RunSoFar) -> Parameters:
        return {OnePuzzle.name: to_code(self.puzzle)}
