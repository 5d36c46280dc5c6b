"""Finds what looks like a result's digits, although it is mistyped or from another game."""

import re
from collections.abc import Iterator

SHORTEST = 8  # characters, which is two groups

_DASH = r"[-\u2010-\u2015]"
_GROUP = r"(?:[\dA-ZА-ЯҮ]{%s}|[\da-zа-яү]{%s})\b"  # in one case, unlike a name
_FOURS = re.compile(rf"\w{{4}}(?:{_DASH}\w{{4}}){{2}}")
# Dates and addresses are matched first, only so that they are not taken for codes.
_CHAIN = re.compile(
    rf"""
      \d{{4}}-\d\d-\d\d\w* | \d\d?-[^\W\d]{{3}}-\d+  # a date
    | [\w.]{{1,64}}+@\w+ | ://[^\s,;]*  # an address
    | (?P<code>
        \b {_GROUP % ("4", "4")}
        (?: [^\S\n] (?:{_DASH}\ )? {_GROUP % ("3,5", "3,5")} (?!{_DASH}) ){{2,4}}
        (?: [^\S\n] (?:{_DASH}\ )? {_GROUP % ("1,2", "1,2")} (?![.:/)]\S) )?
      | \w++ (?: {_DASH} \w++ )*+
    )
    """,
    re.VERBOSE,
)
_OUTLINE = re.compile(r"_[xoav]+\b")  # of a puzzle's code
_FIRST_GROUP = re.compile(r"\b[^\W\d](?=\w{0,2}\d)\w{3}\b")


def lookalikes_in(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of characters that is written like a code."""
    for found in _CHAIN.finditer(text):
        chain = found["code"] or ""
        if _OUTLINE.search(chain):
            continue
        digits, letters = sum(map(str.isdigit, chain)), sum(map(str.isalpha, chain))
        if letters and digits + letters >= SHORTEST and (digits or _FOURS.match(chain)):
            yield found.span()


def holds_part_of_a_code(text: str) -> bool:
    """Return whether the text has a lookalike, or even one group such as `J2SJ`."""
    return any(lookalikes_in(text)) or bool(_FIRST_GROUP.search(text))
