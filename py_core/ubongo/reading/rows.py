"""One line of a drawing: what is a mark in it, and what is only wrapping."""

import re
from collections import Counter

from .marks import CROSSES, GAPS, RINGS

DELIMITERS = "\t,;|"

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
    """The line without its comment and quotation marks, and with 1 and 0 for True and False."""
    if not text.strip("#. "):
        return text
    if comment := _COMMENT.search(text):
        drawn = text[: comment.start()]
        # In "# # # top" the last "#" may be a cell.
        if drawn.strip() and (
            comment[0][1] != "#" or drawn[-1] in " ," or " " not in drawn.strip()
        ):
            text = text if is_text(drawn) else drawn
    text = _QUOTED.sub(r"\2", text)
    words = fields_in(text)
    values = [_VALUES.get(_DECIMALS.sub("", word.lower()), "") for word in words]
    if not all(values) or values == words or (len(words) == 1 and not words[0].isalpha()):
        return text
    if not any(delimiter in text for delimiter in DELIMITERS):
        return ",".join(values)
    remaining = iter(values)
    return _FIELD.sub(lambda _: next(remaining), text)


def fields_in(text: str) -> list[str]:
    return _FIELD.findall(text)


def marks_in(text: str) -> Counter[str]:
    return Counter(mark for mark in text if not mark.isspace() and mark not in DELIMITERS)


def is_text(text: str) -> bool:
    """Whether a line is surely words or figures. A short word such as "Hi" may yet be a row."""
    marks = marks_in(text).keys() - GAPS
    if len(marks) > 2:
        return any(mark.isalnum() for mark in marks - CROSSES - RINGS - {"1"})
    return "# " in text and bool(_HEADING.match(text))


def is_rule(text: str) -> bool:
    rule = text.strip(DELIMITERS + " ")
    return len(rule) >= 3 and len(set(rule)) == 1
