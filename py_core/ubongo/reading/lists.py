"""Rewrites what programs print, such as nested lists and JSON, as one row to a line."""

import re
from collections.abc import Iterator

from .lines import Line
from .rows import is_text, tidied
from .tiles_line import LABELLED

_STATEMENT = re.compile(r"^(?:\[[^][]*+\]|.)*+", re.MULTILINE)  # a list may run over lines
_BEFORE_KEY = re.compile(r"""(?<=[{,])(?= *+["']\w++["'] ?:)""")
# What may stand before a list, such as `board = np.array(`.
_HEAD = re.compile(r"(?P<label>.{0,60}?[=:])?\s*+(?:- )?(?:[\w.]{1,20}\()?(?=[\[({])")
_INNERMOST = re.compile(r"[\[({]([^][(){}]*+)[])}]")
# What may remain of a nested list once its innermost lists are removed.
_SYNTAX = re.compile(r"[][(){}\s,;]*+(?:dtype=.*|(?:#|//).*)?")
_COMMENT = re.compile(r"(?:#|//).*")
_STRING = re.compile(r""""([^"\n]*+)"|'([^'\n]*+)'""")
_LONE_BRACKET = re.compile(r" *+[][{}],? *+")  # a line of indented JSON
_QUOTED_ROW = re.compile(r"""["']\.*+#[#.]*+["']""")
# A whole outline on one line, such as `outline: "##./###"`.
_PICTURE = re.compile(r"""(?:[^:=]{1,20}[:=])?[\s"']*+([#.xX]++(?:(?:/|\\n)[#.xX]*+)++)[\s"',}]*""")


def with_lists_as_rows(lines: list[Line]) -> list[Line]:
    """Return the lines with each nested list or JSON array rewritten as one row to a line.

    Other lines stay as they are, and every row keeps the number of the line that it came from.
    """
    plain: list[Line] = []
    number = 1
    for statement in _STATEMENT.findall("\n".join(line.text for line in lines)):
        for part in _BEFORE_KEY.split(statement):
            plain += _lines_in(Line(number, part))
            number += part.count("\n")
        number += 1
    return plain


def _lines_in(statement: Line) -> list[Line]:
    """Return the rows of a statement that is a list or a one-line picture, or else its own lines.

    A statement is one line, or several if a list in square brackets runs over them.
    """
    number, text = statement
    if not text:
        return [statement]
    if _LONE_BRACKET.fullmatch(text):
        return [Line(number, "")]
    if LABELLED.match(text):  # the tiles line
        return [Line(number, text.replace("\n", " "))]
    if "#" in text and (picture := _PICTURE.fullmatch(text)):
        return [Line(number, row) for row in re.split(r"/|\\n", picture[1])]
    as_written = [Line(each, part) for each, part in enumerate(text.split("\n"), start=number)]
    head = _HEAD.match(text)
    if not head:
        return as_written
    body = text[head.end() :]
    is_list = _SYNTAX.fullmatch(_INNERMOST.sub("", body)) and "][" not in body
    if not is_list:
        return as_written
    rows = list(_rows(Line(number + head[0].count("\n"), body)))
    # "Level: [1]" and "(1)" are titles.
    is_grid = len(rows) > 1 or re.match(r"[\[({]\s*[\[({]", body)
    is_row = not head["label"] and ("," in body or body[0] == "[")
    is_drawn = any(_QUOTED_ROW.fullmatch(row.text) for row in rows)
    if not (is_grid or is_row or is_drawn) or all(is_text(tidied(row.text)) for row in rows):
        return as_written
    # The added word makes even a short label read as a title, and not as a row.
    return [Line(number, f"list {head['label']}"), *rows] if head["label"] else rows


def _rows(body: Line) -> Iterator[Line]:
    """Yield the rows of a nested list: each innermost list, or each string in a list of rows."""
    number, seen = body.number, 0
    for group in _INNERMOST.finditer(body.text):
        strings = list(_STRING.finditer(body.text, *group.span()))
        values = [string[0][1:-1] for string in strings]
        only_strings = not _COMMENT.sub("", _STRING.sub("", group[1])).strip(", \t\n")
        if only_strings and any(len(tidied(value)) > 1 for value in values):
            rows = [(string.start(), string[0]) for string in strings]
        elif values and "," not in group[1]:  # NumPy prints no commas
            rows = [(group.start(), ",".join(values))]
        else:
            rows = [(group.start(), re.sub(r"\n\s*", " ", group[1]))]
        for start, row in rows:
            number += body.text.count("\n", seen, start)
            seen = start
            yield Line(number, row)
