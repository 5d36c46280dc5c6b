"""One puzzle that a link brings with it."""

from dataclasses import dataclass, replace
from typing import Self

from ....dealing.boards import Round
from ....dealing.deal import deal_puzzle
from ....dealing.head_start import with_given
from ....tiling.checker import Stack
from ....tiling.grids import Grid
from ....tiling.notation import to_code
from ....tiling.puzzle import Puzzle
from ...badge import Badge
from ..form import Form, Parameters
from ..laid_tiles import LAID, read_laid, write_laid
from ..linked_puzzles import playable_puzzle, twists_of
from ..so_far import RunSoFar


@dataclass(frozen=True)
class OnePuzzle(Form):
    puzzle: Puzzle
    given: Stack = ()  # the tiles that start on the board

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

    def with_options(self, parameters: Parameters) -> Self:
        if LAID not in parameters:
            return self
        return replace(self, given=read_laid(self.puzzle, parameters[LAID]))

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
        dealt = deal_puzzle(self.puzzle)
        return replace(dealt, boards=(with_given(dealt.boards[0], self.puzzle, self.given),))

    @property
    def goal(self) -> int:
        return 1

    def deal_name(self, _run: RunSoFar) -> str | None:
        return f"{OnePuzzle.name} {to_code(self.puzzle)}"

    def share_parameters(self, _run: RunSoFar) -> Parameters:
        laid = {LAID: write_laid(self.puzzle, self.given)} if self.given else {}
        return {OnePuzzle.name: to_code(self.puzzle), **laid}
