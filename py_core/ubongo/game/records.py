"""What a solo player has achieved: runs, daily challenges, and a place in practice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ..dealing.boards import Level
from .settings import Form
from .state import Run

KEPT = 100  # the latest runs of each kind; its best is kept as well


class Kind(NamedTuple):
    form: Form
    length: int
    level: Level


class Entry(NamedTuple):
    kind: Kind
    day: date
    solved: int
    milliseconds: int

    @property
    def result(self) -> int:
        return self.solved if self.kind.form == "minutes" else self.milliseconds


@dataclass(frozen=True)
class Records:
    runs: tuple[Entry, ...] = ()  # oldest first
    daily: Mapping[date, int | None] = field(default_factory=dict)  # no time if hints were used
    practice: int = 0


def best(entries: Iterable[Entry]) -> Entry:
    """Of equal results, the earliest."""
    return min(entries, key=lambda entry: (-entry.solved, entry.milliseconds))


def by_kind(entries: Iterable[Entry]) -> dict[Kind, list[Entry]]:
    ordered = sorted(entries, key=lambda entry: (entry.kind, entry.day))
    return {kind: list(group) for kind, group in groupby(ordered, key=lambda entry: entry.kind)}


def entry_for(run: Run, today: date) -> Entry | None:
    """A finished run against the clock makes an entry, unless it had hints or solved nothing."""
    settings = run.settings
    if run.phase != "over" or run.hinted or not run.solved:
        return None
    if settings.form not in ("minutes", "puzzles") or settings.beat is not None:
        return None  # a challenge can be tried again and again, on puzzles that are known
    kind = Kind(settings.form, settings.length, settings.player.level)
    return Entry(kind, today, run.solved, run.clock)


def is_new_best(records: Records, entry: Entry) -> bool:
    return best([*by_kind(records.runs).get(entry.kind, []), entry]) is entry


def with_run(records: Records, run: Run, today: date) -> Records:
    settings = run.settings
    if settings.form == "practice":
        # A practice from a link, or an old one resumed, may be far below the player's own rung.
        is_elsewhere = run.rung < records.practice - 1
        return records if is_elsewhere else replace(records, practice=run.rung)
    if entry := entry_for(run, today):
        return replace(records, runs=_trimmed((*records.runs, entry)))
    # A day late still counts, for the challenge that was begun before midnight.
    if settings.day and run.solved == settings.length and (today - settings.day).days in (0, 1):
        return merged(records, Records(daily={settings.day: None if run.hinted else run.clock}))
    return records


def merged(ours: Records, theirs: Records) -> Records:
    """Everything in either. Where both have a day's challenge, our result stands."""
    known = set(ours.runs)
    return Records(
        _trimmed((*ours.runs, *(entry for entry in theirs.runs if entry not in known))),
        {**theirs.daily, **ours.daily},
        max(ours.practice, theirs.practice),
    )


def streak(records: Records, today: date) -> int:
    """The days in a row up to today, or up to yesterday while today is still open."""
    days = {day.toordinal() for day in records.daily}
    last = today.toordinal() - (today not in records.daily)
    length = 0
    while last - length in days:
        length += 1
    return length


def _trimmed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    kept: list[Entry] = []
    for group in by_kind(entries).values():
        record, latest = best(group), group[-KEPT:]
        kept += latest if record in latest else [record, *latest]
    return tuple(kept)
