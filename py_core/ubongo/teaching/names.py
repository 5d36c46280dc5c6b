"""Finds the pupil's name in the text round a result's digits.

The check digits cover the name, so the check tells which words are the name and which are a chat's
time, a list's number or a spreadsheet's other columns. A wrong guess passes once in a million
times, which is why only the words near the digits are tried.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..game.settings import one_line
from ..game.typed_codes import is_dash

REACH = 160  # characters that are searched on each side of the digits
MOST_TOKENS = 16  # words and punctuation marks in a name beside the digits
MOST_PUNCTUATION = 4  # marks between a name and its digits
MOST_FAR_WORDS = 8  # words that are tried on each side, for a name that stands further away
MOST_WORDS = 3  # in such a name

_TOKEN = re.compile(r"[^\W_]+|[^\s\u200b-\u200f\u202a-\u202e\u2066-\u2069]")
_WORD = re.compile(r"(?<!\w)[^\W\d_]++(?!\w)")


class Guess(NamedTuple):
    """A possible name. `start` and `end` enclose the digits, and the name if it is beside them."""

    name: str
    start: int
    end: int


def clean_name(name: str) -> str:
    """Return the name without dashes at its ends, which the check cannot tell from a list's."""
    name = one_line(name)
    return name.strip(" " + "".join(filter(is_dash, set(name))))


def guess_names(text: str, start: int, end: int) -> Iterator[Guess]:
    """Yield the possible names for the digits at `text[start:end]`, the likeliest first."""
    left, right = max(0, start - REACH), end + REACH
    line_start = max(left, text.rfind("\n", left, start) + 1)
    yield Guess(text[line_start:start], line_start, end)
    yield Guess("", start, end)

    before = list(_TOKEN.finditer(text, left, start))[::-1]
    for last, first in _runs_beside(text, before):
        yield Guess(text[first.start() : last.end()], first.start(), end)
    after = list(_TOKEN.finditer(text, end, right))
    for first, last in _runs_beside(text, after):
        yield Guess(text[first.start() : last.end()], start, last.end())

    words_before = list(_WORD.finditer(text, left, start))[-MOST_FAR_WORDS:]
    words_after = list(_WORD.finditer(text, end, right))[:MOST_FAR_WORDS]
    for name in (*_phrases(text, words_before), *_phrases(text, words_after)):
        yield Guess(name, start, end)


def _runs_beside(
    text: str, tokens: list[re.Match[str]]
) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """Yield the nearest and the farthest token of each run that could be a name.

    `tokens` begins at the digits and leads away from them. A run stays on one line, and may skip
    some punctuation next to the digits.
    """
    punctuation = len(list(takewhile(lambda token: not token[0].isalnum(), tokens)))
    for skipped, near in enumerate(tokens[: min(punctuation, MOST_PUNCTUATION) + 1]):
        for far in tokens[skipped : skipped + MOST_TOKENS]:
            left, right = sorted((near.start(), far.start()))
            if "\n" in text[left:right]:
                break
            yield near, far


def _phrases(text: str, words: list[re.Match[str]]) -> Iterator[str]:
    """Yield each word, and each short run of words that could be one name."""
    for index, first in enumerate(words):
        for last in words[index : index + MOST_WORDS]:
            phrase = text[first.start() : last.end()]
            if re.search(r"[\n\d,;:]", phrase):
                break
            yield phrase
            if text.startswith(".", last.end()):
                yield f"{phrase}."
