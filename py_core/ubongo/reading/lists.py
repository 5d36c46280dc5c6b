"""Rewrites what programs print, such as nested lists and JSON, as one row to a line."""

import re
from collections.abc import Iterator

from .lines import Line
from .rows import is_text, tidied
from .tiles_line import LABELLED

_STATEMENT = re.compile(r"^(?:\[[^][]*+\]|.)*+", re.MULTILINE)  # a list may run over lines
_BEFORE_KEY = re.compile(r"""(?<=[{,])(?= *+["']\w++["'] ?:)""")
_HEAD = re.compile(r"(?P<label>.{0,60}?[=:])?\s*+(?:- )?(?:[\w.]{1,20}\()?(?=[\[({])")
_INNERMOST = re.compile(r"[\[({]([^][(){}]*+)[])}]")
_SYNTAX = re.compile(r"[][(){}\s,;]*+(?:dtype=.*|(?:#|//).*)?")
_COMMENT = re.compile(r"(?:#|//).*")
_STRING = re.compile(r""""([^"\n]*+)"|'([^'\n]*+)'""")
_PICTURE = re.compile(r"""(?:[^:=]{1,20}[:=])?[\s"']*+([#.xX]++(?:(?:/|\\n)[#.xX]*+)++)[\s"',}]*""")


def unlisted(lines: list[Line]) -> list[Line]:
    plain: list[Line] = []
    number = 1
    for statement in _STATEMENT.findall("\n".join(line.text for line in lines)):
        for part in _BEFORE_KEY.split(statement):
            plain += _lines_in(Line(number, part))
            number += part.count("\n")
        number += 1
    return plain


def _lines_in(statement: Line) -> list[Line]:
    number, text = statement
    if not text:
        return [statement]
    if LABELLED.match(text):
        return [Line(number, text.replace("\n", " "))]
    if "#" in text and (picture := _PICTURE.fullmatch(text)):
        return [Line(number, row) for row in re.split(r"/|\\n", picture[1])]
    as_written = [Line(at, part) for at, part in enumerate(text.split("\n"), start=number)]
    head = _HEAD.match(text)
    if not head:
        return as_written
    body = text[head.end() :]
    if not _SYNTAX.fullmatch(_INNERMOST.sub("", body)) or re.search(r"\]\[", body):
        return as_written
    rows = list(_rows(Line(number + head[0].count("\n"), body)))
    # "Level: [1]" and "(1)" are titles.
    is_grid = len(rows) > 1 or re.match(r"[\[({]\s*[\[({]", body)
    is_row = not head["label"] and ("," in body or body[0] == "[")
    if not rows or not (is_grid or is_row) or all(is_text(tidied(row.text)) for row in rows):
        return as_written
    return [Line(number, f"list {head['label']}"), *rows] if head["label"] else rows


def _rows(body: Line) -> Iterator[Line]:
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
