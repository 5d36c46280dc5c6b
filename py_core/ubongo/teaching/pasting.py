"""Splits a pasted text into results, and the entries that the teacher has to look at."""

from collections.abc import Iterator
from itertools import islice, pairwise

from ..game.refusal import Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.typed_codes import significant
from .lookalikes import holds_part_of_a_code, lookalikes_in
from .results import Result, find_results, in_lines, tagged_places

MAX_LINES = 1000  # also the most codes in one text
MAX_CHARACTERS = 200_000
SEPARATORS = " \t,;|"


def entries_in(game: Classroom, text: str) -> Iterator[Result | str]:
    """Yield each result of this game, and as text whatever could not be read, in their order.

    Only the words beside a result, such as a chat's time and sender, are left out.
    """
    if len(text) > MAX_CHARACTERS:
        raise Refusal("too-long", "lines", MAX_LINES)
    text = in_lines(text)
    _refuse_long_list(game, text)
    read_up_to = 0
    for result, start, end in find_results(game, text):
        yield from _unread(game, text, read_up_to, start, is_before_result=True)
        yield result
        read_up_to = max(read_up_to, end)
    yield from _unread(game, text, read_up_to, len(text), is_before_result=False)


def _refuse_long_list(game: Classroom, text: str) -> None:
    """Raise Refusal if a text has more than MAX_LINES lines, or more codes than that."""
    lines = (line for line in text.split("\n") if line.strip(SEPARATORS))
    for items in (lines, tagged_places(game, text), lookalikes_in(text)):
        if any(islice(items, MAX_LINES, None)):
            raise Refusal("too-long", "lines", MAX_LINES)


def _unread(
    game: Classroom, text: str, start: int, end: int, *, is_before_result: bool
) -> Iterator[str]:
    """Yield the entries of `text[start:end]`, which holds no result, for the teacher to look at.

    Words on the same line as a result are left out, unless they hold part of another code.
    """
    lines = text[start:end].split("\n")
    for index, line in enumerate(lines):
        if not significant(line).strip(SEPARATORS):
            continue
        follows_result = index == 0 and start > 0
        precedes_result = index == len(lines) - 1 and is_before_result
        is_beside_result = follows_result or precedes_result
        if not is_beside_result or holds_part_of_a_code(line) or any(tagged_places(game, line)):
            yield from _one_for_each_code(line.strip(SEPARATORS))


def _one_for_each_code(line: str) -> list[str]:
    """Cut a line between its codes, so that each code keeps its name and no word is lost."""
    codes = list(lookalikes_in(line))
    if codes and not any(mark.isalpha() for mark in line[: codes[0][0]]):
        cuts = [start for start, _ in codes[1:]]  # the names follow their codes
    else:
        cuts = [end for _, end in codes[:-1]]
    return [line[start:end].strip(SEPARATORS) for start, end in pairwise([0, *cuts, len(line)])]
