"""Counts the work of reading a puzzle's text, so that a test can bound it without a clock.

The work is the lines of Python that the reader runs, and the steps of its regular expressions.
"""

import re
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace

from plain_regex import steps_of
from ubongo import PuzzleError, reading
from ubongo.reading import reader  # noqa: F401 (its imports must get the real `re`)

SHORT, LONG = 240, 480  # characters of filler, which is plenty to show how the work grows
MOST_GROWTH = 2.25

# Each use of a pattern since the reading began: the pattern, the method's name and the text.
_uses = []


def growth_of_work(head, filler, tail=""):
    """Return by what factor the reader's work grows when a text's repeated filler doubles.

    The factor is about 2 if the work is linear, and nears 4 if the work is quadratic.
    """
    short, long = (head + filler * (size // len(filler)) + tail for size in (SHORT, LONG))
    return _work_to_read(long) / _work_to_read(short)


class _RecordedPattern:
    """Stands in for a compiled pattern, and records each use in `_uses`."""

    def __init__(self, source, flags=0):
        self._pattern = re.compile(source, flags)

    def __getattr__(self, method):
        def use(*arguments):
            _uses.append((self._pattern, method, _searched_text(method, arguments)))
            return getattr(self._pattern, method)(*arguments)

        return use


def _searched_text(method, arguments):
    """Return the part of a text that a call of a pattern's method looks at."""
    if method == "sub":
        return arguments[1]
    text, *span = arguments
    if method == "split" or not span:
        return text
    return text[span[0] :] if len(span) == 1 else text[span[0] : span[1]]


def _recorded_function(method):
    """Return a stand-in for a function such as `re.search`."""
    return lambda source, *arguments: getattr(_RecordedPattern(source), method)(*arguments)


@cache
def _recorded_reader():
    """Return a second copy of the reader, whose `re` records each use of a pattern."""
    methods = ("match", "fullmatch", "search", "findall", "finditer", "split", "sub")
    stand_ins = {method: _recorded_function(method) for method in methods}
    recorded_re = SimpleNamespace(**vars(re) | stand_ins | {"compile": _RecordedPattern})
    package = ModuleType("ubongo.recorded_reading")
    package.__path__ = reading.__path__
    sys.modules.update({"re": recorded_re, package.__name__: package})
    try:
        return import_module(f"{package.__name__}.reader")
    finally:
        sys.modules["re"] = re


def _work_to_read(text):
    """Return how much work the reader does before it accepts or refuses a text."""
    read, earlier_tracer = _recorded_reader().read, sys.gettrace()
    lines = 0

    def count_line(_frame, event, _argument):
        nonlocal lines
        lines += event == "line"
        return count_line

    _uses.clear()
    sys.settrace(lambda frame, *_: count_line if _is_in_the_engine(frame) else None)
    try:
        with suppress(PuzzleError):
            read(text)
    finally:
        sys.settrace(earlier_tracer)
    return lines + sum(steps_of(*use) for use in _uses)


def _is_in_the_engine(frame):
    return frame.f_globals.get("__name__", "").startswith("ubongo.")
