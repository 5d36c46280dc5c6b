"""Puts things of known width into few rows."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def first_fit(
    things: Iterable[T], width: Callable[[T], float], room: float, gap: float
) -> list[list[T]]:
    """Return the things in rows at most `room` wide, each in the first row where it fits."""
    rows: list[list[T]] = []
    for thing in things:
        for row in rows:
            if sum(width(each) + gap for each in row) + width(thing) <= room:
                row.append(thing)
                break
        else:
            rows.append([thing])
    return rows
