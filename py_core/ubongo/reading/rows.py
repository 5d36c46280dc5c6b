"""Looks at one line of a drawing: which characters are marks, and which are only wrapping."""

import re
from collections import Counter

from .marks import CROSSES, GAPS, RINGS

DELIMITERS = "\t,;|"

# The mark for each word that a spreadsheet or a program may put in a field.
_VALUES = (
    dict.fromkeys(("true", "wahr", "yes", "ja", "үнэн", "тийм", "1"), "1")
    | dict.fromkeys(("false", "falsch", "no", "nein", "худал", "үгүй", "0"), "0")
    | dict.fromkeys(("none", "null", "nan", "na"), "_")
    | {"-1": "-"}
)
_FIELD = re.compile(r"[^\s,;|]+")
_DECIMALS = re.compile(r"(?<=\d)(?:\.0*)?(?:e[+-]?0+)?$")
_COMMENT = re.compile(r"\s(?:#|//|<-+|←) ?(?![xXoO]{2})[^\W\d]{2}.*")
_QUOTED = re.compile(r"""(?:^\s*+(?:- )?)?(["'`])([^"'`]*+)\1""")
_HEADING = re.compile(r"\s*#+ ?[^\W\dxXoO]{2}\w*(?:\s|$)")


def tidied(text: str) -> str:
    """Return a line without its comment and quotes, and with 1 and 0 for True and False."""
    if not text.strip("#. "):
        return text
    return _with_values_as_marks(_QUOTED.sub(r"\2", _without_comment(text)))


def _without_comment(text: str) -> str:
    """Return a row without the comment after it. A line of words is returned whole."""
    comment = _COMMENT.search(text)
    if not comment:
        return text
    drawn = text[: comment.start()]
    if not drawn.strip() or is_text(drawn):
        return text
    # In "# # # top" the last "#" may be a cell.
    may_be_cell = comment[0][1] == "#" and drawn[-1] not in " ," and " " in drawn.strip()
    return text if may_be_cell else drawn


def _with_values_as_marks(text: str) -> str:
    """Return a line of values such as `TRUE FALSE` or `1.0, 0.0` with one mark for each value.

    Any other line is returned as it is.
    """
    words = fields_in(text)
    values = [_VALUES.get(_DECIMALS.sub("", word.lower()), "") for word in words]
    if not all(values) or values == words or (len(words) == 1 and not words[0].isalpha()):
        return text
    if not any(delimiter in text for delimiter in DELIMITERS):
        return ",".join(values)
    remaining = iter(values)
    return _FIELD.sub(lambda _: next(remaining), text)


def fields_in(text: str) -> list[str]:
    """Return the parts of a line that spaces or delimiters separate."""
    return _FIELD.findall(text)


def marks_in(text: str) -> Counter[str]:
    """Return how often each character occurs in a line, apart from spaces and delimiters."""
    return Counter(mark for mark in text if not mark.isspace() and mark not in DELIMITERS)


def is_text(text: str) -> bool:
    """Return whether a line is surely words or figures. A short word such as "Hi" may be a row."""
    marks = marks_in(text).keys() - GAPS
    if len(marks) > 2:
        return any(mark.isalnum() for mark in marks - CROSSES - RINGS - {"1"})
    return "# " in text and bool(_HEADING.match(text))


def is_rule(text: str) -> bool:
    """Return whether a line is one character three or more times, like the ruled line `-----`."""
    rule = text.strip(DELIMITERS + " ")
    return len(rule) >= 3 and len(set(rule)) == 1
