"""What a solo player has achieved: runs, daily challenges, and a place in practice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ...dealing.boards import Level

KEPT = 100  # the latest runs of each kind; its best is kept as well
KEPT_DEALS = 500
USED_UP = ""
RUNGS = range(20)  # the ladder that practice climbs


class Kind(NamedTuple):
    form: str
    length: int
    level: Level


class Entry(NamedTuple):
    kind: Kind
    day: date
    solved: int
    milliseconds: int
    game: str = ""  # tells runs with equal results apart; format 1 had none


@dataclass(frozen=True)
class Records:
    runs: tuple[Entry, ...] = ()  # in the order of playing, whatever the device's clock said
    daily: Mapping[date, int | None] = field(default_factory=dict)  # no time if it had help
    practice: int = 0
    # For each deal that has been seen, the one game that may still set a record on it.
    deals: Mapping[str, str] = field(default_factory=dict)


def best(entries: Iterable[Entry]) -> Entry:
    """Of equal results, the earliest."""
    return min(entries, key=lambda entry: (-entry.solved, entry.milliseconds))


def by_kind(entries: Iterable[Entry]) -> dict[Kind, list[Entry]]:
    ordered = sorted(entries, key=lambda entry: entry.kind)
    return {kind: list(group) for kind, group in groupby(ordered, key=lambda entry: entry.kind)}


def is_new_best(records: Records, entry: Entry) -> bool:
    return best([*by_kind(records.runs).get(entry.kind, []), entry]) is entry


def with_entry(records: Records, entry: Entry) -> Records:
    return replace(records, runs=_trimmed((*records.runs, entry)))


def with_deal(records: Records, deal: str, game: str) -> Records:
    deals = [*((key, each) for key, each in records.deals.items() if key != deal), (deal, game)]
    return replace(records, deals=dict(deals[-KEPT_DEALS:]))


def merged(ours: Records, theirs: Records) -> Records:
    """Everything in either. Where both have a time for a day's challenge, ours stands."""
    new = list((Counter(theirs.runs) - Counter(ours.runs)).elements())
    runs = list(ours.runs)
    for entry in new:
        earlier = (index + 1 for index, each in enumerate(runs) if each.day <= entry.day)
        runs.insert(max(earlier, default=0), entry)
    timed = {day: time for day, time in ours.daily.items() if time is not None}
    return Records(
        _trimmed(runs),
        {**ours.daily, **theirs.daily, **timed},
        max(ours.practice, theirs.practice),
        dict([*{**theirs.deals, **ours.deals}.items()][-KEPT_DEALS:]),
    )


def streak(records: Records, today: date) -> int:
    """The days in a row that are not yet broken. A friend's link may be from tomorrow."""
    days = {day.toordinal() for day in records.daily}

    def up_to(last: int) -> int:
        length = 0
        while last - length in days:
            length += 1
        return length

    return max(up_to(today.toordinal() + offset) for offset in (-1, 0, 1))


def _trimmed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    kept: list[Entry] = []
    for group in by_kind(entries).values():
        record, latest = best(group), group[-KEPT:]
        kept += latest if record in latest else [record, *latest]
    return tuple(kept)
