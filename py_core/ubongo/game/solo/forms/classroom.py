"""Gives a whole class the same puzzles, and each pupil a result to hand in.

A skipped puzzle counts as unsolved, and no other puzzle replaces it.
"""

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
    has_valid_check_digits,
    significant,
    to_digits,
    with_latin_letters,
)
from ..form import Form
from ..so_far import RunSoFar
from .puzzle_set import PuzzleSet

COUNTS = (3, 5, 10)
# A short class code is one digit for an index into KINDS, then the seed and the check digits.
# Codes get printed, so only ever add to the end of KINDS.
_FIRST_LEVELS: tuple[Level, ...] = ("kids", "easy", "hard", "expert")
KINDS = [(level, count) for count in (3, 5, 10) for level in _FIRST_LEVELS]
SEED_DIGITS, CHECK_DIGITS = 3, 2


@dataclass(frozen=True)
class Classroom(Form):
    text: str  # A short class code, or the codes of the teacher's puzzles with commas between.
    puzzle_set: PuzzleSet | None = None  # The teacher's puzzles, or None for a short code.

    name = "classroom"  # The name is also an attribute of the embed, where "class" is taken.
    order = 8
    icon = "school"
    in_menu = False
    max_value_length = PuzzleSet.max_value_length

    @classmethod
    def read(cls, text: str) -> Self:
        """Read a teacher's puzzle codes or a short class code. Raise Refusal for a wrong code."""
        if "_" in text:  # Every puzzle code has an underscore, and no class code has.
            puzzle_set = PuzzleSet.read(text)
            if not all(grid.is_flat for grid in puzzle_set.fixed_grids):
                raise Refusal("flat-only", cls.name, text)  # The class's pages draw flat puzzles.
            return cls(puzzle_set.text, puzzle_set)
        code = with_latin_letters(significant(text))
        if (
            len(code) != 1 + SEED_DIGITS + CHECK_DIGITS
            or any(character not in ALPHABET for character in code)
            or not has_valid_check_digits(code, CHECK_DIGITS)
            or from_digits(code[0]) >= len(KINDS)
        ):
            raise Refusal("bad-class-code", cls.name, text)
        return cls(code)

    @classmethod
    def chosen(cls, level: Level, count: int, nonce: str, given: Container[str] = ()) -> Self:
        """Return a class game of this level and length, with a code drawn from `nonce`.

        A code that spells something rude is passed over, unless it is among the codes that have
        already been `given` to a class.
        """
        kind, seeds = to_digits(KINDS.index((level, count)), 1), stream(nonce, "class")
        while True:
            start = kind + to_digits(seeds.word(), SEED_DIGITS)
            code = start + check_digits(start, CHECK_DIGITS)
            if code in given or not is_rude(code):
                return cls(code)

    @property
    def dealt_level(self) -> Level | None:
        """Return the level that the class code names, or None for the teacher's own puzzles."""
        return None if self.puzzle_set else KINDS[from_digits(self.text[0])][0]

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return self.puzzle_set.puzzles if self.puzzle_set else _dealt(self)

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        return self.puzzle_set.puzzles if self.puzzle_set else ()

    @property
    def fixed_twists(self) -> set[str]:
        return self.puzzle_set.fixed_twists if self.puzzle_set else set()

    @property
    def fixed_seed(self) -> str:
        return f"class {self.text}"

    @property
    def title(self) -> Badge:
        return Badge(self.icon, "count.puzzles", self.goal)

    def level(self, run: RunSoFar) -> Level:
        return self.dealt_level or super().level(run)

    def fixed_round(self, run: RunSoFar) -> Round | None:
        return self.puzzle_set.fixed_round(run) if self.puzzle_set else None

    @property
    def goal(self) -> int:
        """Return the number of the teacher's puzzles, or the number that the class code names."""
        return self.puzzle_set.goal if self.puzzle_set else KINDS[from_digits(self.text[0])][1]

    def deal_name(self, _run: RunSoFar) -> str:
        return self.fixed_seed


@lru_cache(maxsize=4)
def _dealt(game: Classroom) -> tuple[Puzzle, ...]:
    """Return the puzzles that a short class code deals."""
    rounds = deal_rounds(game.fixed_seed, (game.dealt_level or LEVELS[0],), game.goal)
    return tuple(dealt.boards[0].puzzle(dealt.symbol) for dealt in rounds)
