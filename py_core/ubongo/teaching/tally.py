"""The results of one class game, and what they say together."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from ..game.refusal import Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.typed_codes import significant
from .pasting import entries_in
from .results import Result, read_result, refusal_of

MAX_RESULTS = 200
HARDEST = 3

News = Literal["added", "namesake", "twin", "again"]


class Difficulty(NamedTuple):
    """Of one puzzle, summed over the class. The greater is the harder."""

    troubled: int  # pupils who skipped it or took a hint
    skipped: int
    bands: int
    hinted: int
    number: int


class Intake(NamedTuple):
    """What became of each entry in a pasted text."""

    taken: list[tuple[Result, News]]
    refused: list[tuple[str, Refusal]]


def read_tally(game: Classroom, codes: Iterable[str]) -> list[Result]:
    """Return the results of the stored codes, without repeats and damaged codes.

    Each result keeps its code as it is stored, because the page removes a result by that text.
    """
    results: dict[str, Result] = {}
    for code in codes:
        with suppress(Refusal):
            result = read_result(game, code)
            results.setdefault(result.key, result._replace(code=code))
    return list(results.values())


def take_lines(game: Classroom, tally: Sequence[Result], text: str) -> Intake:
    """Take or refuse each code in a text. A refused code does not hold up the later ones."""
    intake, known = Intake([], []), list(tally)
    for result in entries_in(game, text):
        if isinstance(result, str):
            intake.refused.append((result, refusal_of(game, result)))
            continue
        try:
            news = news_of(result, known) if is_new(result, known) else "again"
        except Refusal as refusal:
            intake.refused.append((result.code, refusal))
            continue
        intake.taken.append((result, news))
        if news != "again":
            known.append(result)
    return intake


def is_new(result: Result, tally: Sequence[Result]) -> bool:
    if any(each.key == result.key for each in tally):
        return False
    if len(tally) >= MAX_RESULTS:
        raise Refusal("table-full", "results", MAX_RESULTS)
    return True


def news_of(result: Result, tally: Sequence[Result]) -> News:
    """A twin is most likely one game, handed in before and after its name was typed."""
    if any(each.digits == result.digits for each in tally):
        return "twin"
    is_known = any(significant(each.name) == significant(result.name) for each in tally)
    return "namesake" if is_known else "added"


def hardest(tally: Sequence[Result]) -> list[Difficulty]:
    """Those that were harder than the easiest, the hardest first."""
    puzzles = [
        Difficulty(
            sum(mark.hinted or not mark.solved for mark in marks),
            sum(not mark.solved for mark in marks),
            sum(mark.band for mark in marks),
            sum(mark.hinted for mark in marks),
            number,
        )
        for number, marks in enumerate(zip(*(each.marks for each in tally), strict=True), start=1)
    ]
    ranked = sorted(puzzles, key=lambda each: each[:-1], reverse=True)
    return [each for each in ranked if each.troubled or each.bands > ranked[-1].bands][:HARDEST]
