"""A pupil's result as a code: `Anna 7K2M-9QXP-4DRT-W3HB`.

After the name come a digit for each puzzle, the seconds in all, a digit that tells two equal
results apart, the game's tag and the check, which covers the name too.
"""

from typing import NamedTuple
from unicodedata import normalize

from ..dealing.rng import stream
from ..game.refusal import Refusal
from ..game.settings import MAX_NAME, one_line
from ..game.solo.forms.classroom import Classroom
from ..game.solo.run import Outcome, Run
from ..game.typed_codes import (
    ALPHABET,
    BASE,
    check_digits,
    from_digits,
    grouped,
    is_sound,
    significant,
    to_digits,
)

TIME_DIGITS, TAG_DIGITS, CHECK_DIGITS = 3, 3, 4
TAIL = TIME_DIGITS + 1 + TAG_DIGITS + CHECK_DIGITS
PACES = (10, 20, 30, 45, 70, 120, 240)  # seconds that part a puzzle's eight bands of time
SOLVED, HINTED = 16, 8  # added to the band
MAX_CODE = 200


class Mark(NamedTuple):
    """How one puzzle went."""

    solved: bool
    hinted: bool
    band: int


class Result(NamedTuple):
    name: str
    marks: tuple[Mark, ...]
    seconds: int
    digits: str  # without the check
    code: str  # as it is written

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)

    @property
    def hints(self) -> int:
        """On how many puzzles."""
        return sum(mark.hinted for mark in self.marks)


def tag_of(game: Classroom) -> str:
    return to_digits(stream(game.text, "tag").word(), TAG_DIGITS)


def write_result(run: Run, name: str) -> str:
    if not isinstance(run.form, Classroom) or run.phase != "over":
        raise Refusal("not-now")
    name = _tidy(name)[:MAX_NAME]
    digits = (
        "".join(map(_digit, run.outcomes))
        + to_digits(min(run.clock // 1000, BASE**TIME_DIGITS - 1), TIME_DIGITS)
        + to_digits(stream(run.settings.game, "result").word(), 1)
        + tag_of(run.form)
    )
    return _written(name, digits + check_digits(name + digits, CHECK_DIGITS))


def read_result(game: Classroom, code: str) -> Result:
    if len(code) > MAX_CODE or "://" in code or len(marks := significant(code)) <= TAIL:
        raise Refusal("not-a-result", "code", code)
    if not is_sound(code, CHECK_DIGITS):
        raise Refusal("mistyped-result", "code", code)
    digits = marks[-game.goal - TAIL :]
    is_ours = digits[-TAG_DIGITS - CHECK_DIGITS : -CHECK_DIGITS] == tag_of(game)
    if not is_ours or len(digits) < game.goal + TAIL or digits.strip(ALPHABET):
        raise Refusal("other-game", "code", code)
    name = _before(_tidy(code), len(digits))
    values = map(from_digits, digits[: game.goal])
    return Result(
        name,
        tuple(Mark(bool(value & SOLVED), bool(value & HINTED), value % HINTED) for value in values),
        from_digits(digits[game.goal :][:TIME_DIGITS]),
        digits[:-CHECK_DIGITS],
        _written(name, digits),
    )


def _digit(outcome: Outcome) -> str:
    band = sum(outcome.milliseconds >= 1000 * seconds for seconds in PACES)
    return to_digits(SOLVED * (outcome.result == "solved") + HINTED * outcome.hinted + band, 1)


def _written(name: str, digits: str) -> str:
    return f"{name} {grouped(digits, 4)}".strip()


def _tidy(text: str) -> str:
    return one_line(normalize("NFC", text)).strip()


def _before(code: str, digits: int) -> str:
    """What stands before so many digits at the end."""
    end = len(code)
    while digits > 0 and end:
        end -= 1
        digits -= len(significant(code[end]))
    return code[:end].rstrip(" -")
