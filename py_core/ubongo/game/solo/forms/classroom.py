"""The same puzzles for a whole class, with a result to hand in. A skipped one is not replaced."""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from ....dealing.boards import LEVELS, Level, Round
from ....dealing.rng import stream
from ....dealing.rounds import deal_rounds
from ....tiling.puzzle import Puzzle
from ...badge import Badge
from ...refusal import Refusal
from ...rude_words import is_rude
from ...typed_codes import (
    ALPHABET,
    check_digits,
    from_digits,
    in_alphabet,
    is_sound,
    significant,
    to_digits,
)
from ..form import Form
from ..so_far import RunSoFar
from .puzzle_set import PuzzleSet

COUNTS = (3, 5, 10)
# A short code is one of these as a digit, then the seed and the check. Only add at the end.
_FIRST_LEVELS: tuple[Level, ...] = ("kids", "easy", "hard", "expert")
KINDS = [(level, count) for count in (3, 5, 10) for level in _FIRST_LEVELS]
SEED_DIGITS, CHECK_DIGITS = 3, 2


@dataclass(frozen=True)
class Classroom(Form):
    text: str  # a short code, or a set
    own: PuzzleSet | None = None

    name = "classroom"  # as an attribute of the embed, "class" is taken
    order = 8
    icon = "school"
    in_menu = False
    longest = PuzzleSet.longest
    hands_in = True

    @classmethod
    def read(cls, text: str) -> Self:
        if "_" in text:
            own = PuzzleSet.read(text)
            return cls(own.text, own)
        code = in_alphabet(significant(text))
        if (
            len(code) != 1 + SEED_DIGITS + CHECK_DIGITS
            or code.strip(ALPHABET)
            or not is_sound(code, CHECK_DIGITS)
            or from_digits(code[0]) >= len(KINDS)
        ):
            raise Refusal("bad-class-code", cls.name, text)
        return cls(code)

    @classmethod
    def chosen(cls, level: Level, count: int, nonce: str, given: Container[str] = ()) -> Self:
        """A rude code is passed over, unless a class has been `given` it already."""
        kind, seeds = to_digits(KINDS.index((level, count)), 1), stream(nonce, "class")
        while True:
            start = kind + to_digits(seeds.word(), SEED_DIGITS)
            code = start + check_digits(start, CHECK_DIGITS)
            if code in given or not is_rude(code):
                return cls(code)

    @property
    def dealt_level(self) -> Level | None:
        return None if self.own else KINDS[from_digits(self.text[0])][0]

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self.own.puzzles if self.own else _dealt(self)

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        return self.own.puzzles if self.own else ()

    @property
    def own_twists(self) -> set[str]:
        return self.own.own_twists if self.own else set()

    @property
    def seed(self) -> str:
        return f"class {self.text}"

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "count.puzzles", self.goal)

    def level(self, run: RunSoFar) -> Level:
        return self.dealt_level or super().level(run)

    def own_round(self, run: RunSoFar) -> Round | None:
        return self.own.own_round(run) if self.own else None

    @property
    def goal(self) -> int:
        return self.own.goal if self.own else KINDS[from_digits(self.text[0])][1]

    def deal_name(self, _run: RunSoFar) -> str:
        return self.seed


@lru_cache(maxsize=4)
def _dealt(game: Classroom) -> tuple[Puzzle, ...]:
    rounds = deal_rounds(game.seed, (game.dealt_level or LEVELS[0],), game.goal)
    return tuple(dealt.boards[0].puzzle(dealt.symbol) for dealt in rounds)
