"""Collects the results of one class game in a list, the tally, and finds the hardest puzzles."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..game.refusal import Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.typed_codes import significant
from .news import News
from .pasting import entries_in
from .results import Result, read_result, refusal_of

MAX_RESULTS = 200
HARDEST = 3  # how many puzzles are listed as the hardest


class Difficulty(NamedTuple):
    """How hard one puzzle was for the whole class. A harder puzzle compares as greater."""

    troubled: int  # pupils who skipped it or took a hint
    skipped: int
    bands: int  # the sum of the pupils' bands of time
    hinted: int
    number: int  # of the puzzle, from 1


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
    """Return which codes in a pasted text can join the tally, and why the others are refused."""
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
    """Return whether the tally lacks a result. Raises Refusal if it does, but is full."""
    if any(each.key == result.key for each in tally):
        return False
    if len(tally) >= MAX_RESULTS:
        raise Refusal("table-full", "results", MAX_RESULTS)
    return True


def news_of(result: Result, tally: Sequence[Result]) -> News:
    """Return "twin" if the tally has these digits, "namesake" if it has this name, else "added".

    A twin is most likely one game that was handed in both before and after its name was typed.
    """
    if any(each.digits == result.digits for each in tally):
        return "twin"
    is_known = any(significant(each.name) == significant(result.name) for each in tally)
    return "namesake" if is_known else "added"


def hardest(tally: Sequence[Result]) -> list[Difficulty]:
    """Return the few puzzles that the class found hardest, the hardest first.

    A puzzle counts only if somebody skipped it or took a hint, or it took longer than the easiest.
    """
    marks_by_puzzle = zip(*(result.marks for result in tally), strict=True)
    puzzles = [
        Difficulty(
            troubled=sum(mark.hinted or not mark.solved for mark in marks),
            skipped=sum(not mark.solved for mark in marks),
            bands=sum(mark.band for mark in marks),
            hinted=sum(mark.hinted for mark in marks),
            number=number,
        )
        for number, marks in enumerate(marks_by_puzzle, start=1)
    ]
    # The key leaves out the number, so that equally hard puzzles keep their order.
    ranked = sorted(puzzles, key=lambda each: each[:-1], reverse=True)
    return [each for each in ranked if each.troubled or each.bands > ranked[-1].bands][:HARDEST]
