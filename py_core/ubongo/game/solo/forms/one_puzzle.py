"""One puzzle that a link brings with it."""

from dataclasses import dataclass
from typing import Self

from ....dealing.boards import Round
from ....dealing.deal import deal_puzzle
from ....tiling.notation import from_code, to_code
from ....tiling.playable import SCREEN_LIMITS, check_playable
from ....tiling.puzzle import Puzzle, PuzzleError
from ...badge import Badge
from ...refusal import Refusal
from ..form import Form, Parameters
from ..run import Run


@dataclass(frozen=True)
class OnePuzzle(Form):
    puzzle: Puzzle

    name = "puzzle"
    order = 6
    icon = "puzzle"
    in_menu = False

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            puzzle = from_code(text)
            check_playable(puzzle)
        except PuzzleError as error:
            details = SCREEN_LIMITS if error.fault == "too-large" else error.details
            raise Refusal(
                "bad-puzzle", cls.name, "\n".join(map(str, (error.fault, *details)))
            ) from None
        return cls(puzzle)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "count.puzzles", 1)

    def own_round(self, _run: Run) -> Round:
        return deal_puzzle(self.puzzle)

    @property
    def goal(self) -> int:
        return 1

    def same_puzzles(self, _run: Run) -> Parameters:
        return {OnePuzzle.name: to_code(self.puzzle)}
