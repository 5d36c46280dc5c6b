"""A pupil's result as a code: `Anna 7K2M-9QXP-4DRT-W3HB`.

After the name come a digit for each puzzle, the seconds in all, a digit that tells two equal
results apart, the game's tag and the check, which covers the name too.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple
from unicodedata import bidirectional, normalize

from ..dealing.rng import stream
from ..game.refusal import Refusal
from ..game.settings import MAX_NAME, one_line
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.puzzle_set import MAX_PUZZLES
from ..game.solo.run import Run
from ..game.solo.so_far import Outcome
from ..game.typed_codes import (
    ALPHABET,
    BASE,
    check_digits,
    from_digits,
    grouped,
    in_alphabet,
    is_dash,
    is_sound,
    is_wrapping,
    significant,
    to_digits,
)

TIME_DIGITS, TAG_DIGITS, CHECK_DIGITS = 3, 3, 4
TAIL = TIME_DIGITS + 1 + TAG_DIGITS + CHECK_DIGITS
PACES = (10, 20, 30, 45, 70, 120, 240)  # seconds that part a puzzle's eight bands of time
SOLVED, HINTED = 16, 8  # added to the band
MAX_CODE = 200
MOST_WRAPPING = 3  # marks on each side of a name
MOST_WORDS = 6  # of a name that has other words before it
GROUPS = re.compile(r"\b\w{4}(-\w{4}){2,}(-\w{1,3})?\b")
LEFT_TO_RIGHT_MARK = "\u200e"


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
    key: str  # the same however it was typed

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
    name = _tidy(_tidy(name)[:MAX_NAME])
    digits = (
        "".join(map(_digit, run.outcomes))
        + to_digits(min(run.clock // 1000, BASE**TIME_DIGITS - 1), TIME_DIGITS)
        + to_digits(stream(run.settings.game, "result").word(), 1)
        + tag_of(run.form)
    )
    digits += check_digits(name + digits, CHECK_DIGITS)
    # Unseen and ignored. Without it, a chat draws the first digits on the wrong side of the name.
    is_right_to_left = any(bidirectional(mark) in ("R", "AL") for mark in name)
    return _written(name + LEFT_TO_RIGHT_MARK * is_right_to_left, digits)


def read_result(game: Classroom, code: str) -> Result:
    if len(code) > MAX_CODE or len(significant(code)) <= TAIL:
        raise Refusal("not-a-result", "code", code)
    line = _tidy(code)
    line = line[: len(line) - _wrapping(line[::-1])]
    for part in _parts_of(line):
        if _is_tagged(part, game) and (reading := _sound_reading(part, game.goal)):
            return _result(*reading)
    counts = () if _is_tagged(line, game) else range(1, MAX_PUZZLES + 1)
    if any(_sound_reading(line, puzzles) for puzzles in counts):
        raise Refusal("other-game", "code", code)
    raise Refusal("not-a-result" if "://" in code else "mistyped-result", "code", code)


def _parts_of(line: str) -> Iterator[str]:
    """The whole, and then without what a chat or a spreadsheet has put round a result."""
    yield line
    if found := GROUPS.search(line):
        before = line[: found.start()].rstrip(" ,;:")
        starts = [0, *(gap.end() for gap in re.finditer("[ ,;:]+", before))]
        yield from (f"{before[start:]} {found[0]}" for start in starts[-MOST_WORDS:])


def _sound_reading(line: str, puzzles: int) -> tuple[str, str] | None:
    """The name and the digits, if some way of reading the line passes the check."""
    length = puzzles + TAIL
    digits = in_alphabet(significant(line)[-length:])
    if len(digits) < length or digits.strip(ALPHABET):
        return None
    names = _possible_names(_before(line, length))
    return next(((name, digits) for name in names if is_sound(name + digits, CHECK_DIGITS)), None)


def _possible_names(text: str) -> Iterator[str]:
    """Quotes, a bullet or a list's number may be part of a name or not. The check tells."""
    for name in dict.fromkeys([text, re.sub(r"^\d+[.)] ", "", text)]):
        for start in range(min(_wrapping(name), MOST_WRAPPING) + 1):
            for end in range(min(_wrapping(name[::-1]), MOST_WRAPPING) + 1):
                yield name[start : len(name) - end].strip()


def _wrapping(text: str) -> int:
    """How many marks of it there are at the start."""
    return len(list(takewhile(is_wrapping, text)))


def _is_tagged(line: str, game: Classroom) -> bool:
    digits = in_alphabet(significant(line))
    return digits[-TAG_DIGITS - CHECK_DIGITS : -CHECK_DIGITS] == tag_of(game)


def _result(name: str, digits: str) -> Result:
    values = map(from_digits, digits[:-TAIL])
    return Result(
        name,
        tuple(Mark(bool(value & SOLVED), bool(value & HINTED), value % HINTED) for value in values),
        from_digits(digits[-TAIL:][:TIME_DIGITS]),
        digits[:-CHECK_DIGITS],
        _written(name, digits),
        significant(name) + digits,
    )


def _digit(outcome: Outcome) -> str:
    band = sum(outcome.milliseconds >= 1000 * seconds for seconds in PACES)
    return to_digits(SOLVED * (outcome.result == "solved") + HINTED * outcome.hinted + band, 1)


def _written(name: str, digits: str) -> str:
    return f"{name} {grouped(digits, 4)}".strip()


def _tidy(text: str) -> str:
    return one_line(normalize("NFC", text)).strip()


def _before(code: str, digits: int) -> str:
    """What stands before so many digits at the end. A dash that touches them is not the name's."""
    end = len(code)
    while digits > 0 and end:
        end -= 1
        digits -= len(significant(code[end]))
    while end and is_dash(code[end - 1]):
        end -= 1
    return code[:end].rstrip()
