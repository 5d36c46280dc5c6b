"""Writes and reads a pupil's result as a code, such as `Anna 7K2M-9QXP-4DRT-W3HB`.

After the name come a digit for each puzzle, the total seconds, a random digit that tells two equal
results apart, the game's tag, and check digits, which cover the name too.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import bidirectional, normalize

from ..dealing.rng import stream
from ..game.refusal import Refusal
from ..game.settings import MAX_NAME
from ..game.solo.forms.classroom import Classroom
from ..game.solo.run import Run
from ..game.solo.so_far import Outcome
from ..game.typed_codes import (
    ALPHABET,
    BASE,
    check_digits,
    from_digits,
    grouped,
    has_valid_check_digits,
    significant,
    to_digits,
    with_latin_letters,
)
from .lookalikes import lookalikes_in
from .names import Guess, clean_name, guess_names

TIME_DIGITS, TAG_DIGITS, CHECK_DIGITS = 3, 3, 4
TAIL = TIME_DIGITS + 1 + TAG_DIGITS + CHECK_DIGITS  # how many digits follow those of the puzzles
PACES = (10, 20, 30, 45, 70, 120, 240)  # the seconds between a puzzle's eight bands of time
SOLVED, HINTED = 16, 8  # flags that are added to the band, to make a puzzle's digit
MAX_CODE = 200
LEFT_TO_RIGHT_MARK = "\u200e"


class Mark(NamedTuple):
    """How one puzzle went."""

    solved: bool
    hinted: bool
    band: int  # how long it took, from 0 to 7; see PACES


class Result(NamedTuple):
    """One pupil's result in one class game, as read from its code."""

    name: str
    marks: tuple[Mark, ...]
    seconds: int
    digits: str  # without the check
    code: str  # as it is written
    key: str  # the same however it was typed

    @property
    def solved(self) -> int:
        """Return how many puzzles the pupil solved."""
        return sum(mark.solved for mark in self.marks)

    @property
    def hints(self) -> int:
        """Return on how many puzzles the pupil took a hint."""
        return sum(mark.hinted for mark in self.marks)


class Found(NamedTuple):
    """A result, and where it stands in a text."""

    result: Result
    start: int
    end: int


def tag_of(game: Classroom) -> str:
    """Return the digits that stand for a game in its result codes, a hash of the game's code."""
    return to_digits(stream(game.text, "tag").word(), TAG_DIGITS)


def write_result(run: Run, name: str) -> str:
    """Return the result code of a finished class game, or raise Refusal for any other run."""
    if not isinstance(run.form, Classroom) or run.phase != "over":
        raise Refusal("not-now")
    name = clean_name(clean_name(normalize("NFC", name))[:MAX_NAME])
    digits = (
        "".join(map(_digit, run.outcomes))
        + to_digits(min(run.clock // 1000, BASE**TIME_DIGITS - 1), TIME_DIGITS)
        + to_digits(stream(run.settings.game, "result").word(), 1)
        + tag_of(run.form)
    )
    digits += check_digits(name + digits, CHECK_DIGITS)
    # Without this invisible mark, a chat draws the first digits on the wrong side of the name.
    is_right_to_left = any(bidirectional(mark) in ("R", "AL") for mark in name)
    return _written(name + LEFT_TO_RIGHT_MARK * is_right_to_left, digits)


def read_result(game: Classroom, code: str) -> Result:
    """Return the result in a text that holds one code, or raise Refusal with the reason."""
    if len(code) <= MAX_CODE:
        for found in find_results(game, in_lines(code)):
            return found.result
    raise refusal_of(game, code)


def in_lines(text: str) -> str:
    """Return the text with composed accents and one kind of line end, as the search needs."""
    return "\n".join(normalize("NFC", text).splitlines())


def find_results(game: Classroom, text: str) -> Iterator[Found]:
    """Yield each result of this game that passes its check."""
    for start, end in tagged_places(game, text):
        digits = _digits_at(text, start, end)
        if guess := _name_that_passes_check(text, start, end):
            yield Found(_result(clean_name(guess.name), digits), guess.start, guess.end)


def tagged_places(game: Classroom, text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of digits with this game's tag in its place."""
    plain = text.translate({ord(mark): _as_digit(mark) for mark in set(text)})
    any_digit = f"[{ALPHABET}]"
    before_tag = [any_digit] * (game.goal + TIME_DIGITS + 1)
    after_tag = [any_digit] * CHECK_DIGITS
    pattern = " *+".join([*before_tag, *tag_of(game), *after_tag])
    # The look-ahead also finds runs that overlap.
    return (found.span(1) for found in re.finditer(f"(?=({pattern}))", plain))


def refusal_of(game: Classroom, text: str) -> Refusal:
    """Return the reason why a text holds no result of this game."""
    if len(text) > MAX_CODE or len(significant(text)) <= TAIL:
        return Refusal("not-a-result", "code", text)
    line = in_lines(text)
    for start, end in lookalikes_in(line):
        digits = _digits_at(line, start, end)
        # A code that has lost its final zeros still passes the check, with the tag nearer the end.
        is_ours = tag_of(game) in digits[-TAG_DIGITS - CHECK_DIGITS :]
        if len(digits) > TAIL and not is_ours and _name_that_passes_check(line, start, end):
            return Refusal("other-game", "code", text)
    return Refusal("not-a-result" if "://" in text else "mistyped-result", "code", text)


def _as_digit(mark: str) -> str:
    """Return the digit that a character stands for, a space if it is ignored, and else `?`."""
    digit = with_latin_letters(significant(mark))
    return "?" if len(digit) > 1 else digit or " "


def _digits_at(text: str, start: int, end: int) -> str:
    """Return `text[start:end]` as a code's digits, without separators and in Latin letters."""
    return with_latin_letters(significant(text[start:end]))


def _name_that_passes_check(text: str, start: int, end: int) -> Guess | None:
    """Return the name with which the digits at `text[start:end]` pass their check, or None."""
    digits = _digits_at(text, start, end)
    guesses = guess_names(text, start, end)
    return next(
        (each for each in guesses if has_valid_check_digits(each.name + digits, CHECK_DIGITS)), None
    )


def _result(name: str, digits: str) -> Result:
    """Decode the digits of a code that has passed its check."""
    puzzle_digits, tail = digits[:-TAIL], digits[-TAIL:]
    marks = tuple(
        Mark(solved=bool(value & SOLVED), hinted=bool(value & HINTED), band=value % HINTED)
        for value in map(from_digits, puzzle_digits)
    )
    return Result(
        name=name,
        marks=marks,
        seconds=from_digits(tail[:TIME_DIGITS]),
        digits=digits[:-CHECK_DIGITS],
        code=_written(name, digits),
        key=significant(name) + digits,
    )


def _digit(outcome: Outcome) -> str:
    """Return the digit that says whether a puzzle was solved, whether with a hint, and how fast."""
    band = sum(outcome.milliseconds >= 1000 * seconds for seconds in PACES)
    return to_digits(SOLVED * (outcome.result == "solved") + HINTED * outcome.hinted + band, 1)


def _written(name: str, digits: str) -> str:
    """Return a code as it is shown: the name, and then the digits in groups of four."""
    return f"{name} {grouped(digits, 4)}".strip()
