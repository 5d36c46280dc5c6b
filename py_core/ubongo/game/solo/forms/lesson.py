"""A new player's lesson: one tiny puzzle, with a hand that shows what to do."""

from typing import Self

from ..so_far import RunSoFar
from .one_puzzle import OnePuzzle

# The tiles start so that the first only needs laying, the next a flip and the last a turn.
PUZZLE = "I2-O4-L4_xxxx.xxxo.xxxo"


class Lesson(OnePuzzle):
    name = "lesson"
    in_links = False

    @classmethod
    def read(cls, _text: str) -> Self:
        return super().read(PUZZLE)

    def deal_name(self, _run: RunSoFar) -> None:
        """Keep the lesson out of the records."""
