"""All that one person has achieved."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate, chain, groupby
from typing import Literal, NamedTuple

from ...dealing.boards import Level
from ...tiling.grids import SQUARES
from ...tiling.twists import PLAIN
from .days import Days, merged_days
from .travels import SolvedStops, merged_stops, next_stop

KEPT = 100  # the latest runs of each kind; its best is kept as well
KEPT_DEALS = 500
KEPT_STARTS = 20
LONGEST = 10**12 - 1  # milliseconds; a clock that has gone wrong is stored as this
RUNGS = range(20)  # the ladder that practice climbs

Starts = Mapping[str, tuple[int, ...]]


class Kind(NamedTuple):
    form: str
    length: int
    level: Level
    twist: str = PLAIN
    grid: str = SQUARES.name


class Entry(NamedTuple):
    kind: Kind
    day: date
    solved: int
    milliseconds: int
    game: str = ""  # tells runs with equal results apart; format 1 had none


class Claim(NamedTuple):
    """Says which game was the player's first on a deal, which is the puzzles of one run.

    The result is noted when that game finishes. A copy of the game in another window will finish
    with a different result, and so cannot count as first too.
    """

    game: str  # The id of the game.
    result: tuple[int, int] | None = None  # The puzzles solved, and the milliseconds taken.

    @property
    def is_finished(self) -> bool:
        return self.result is not None


# No game can set a record on a deal with this claim, because its solutions have been shown.
USED_UP = Claim(game="")


class Unread(NamedTuple):
    """Something in the stored records that this release cannot use, and keeps as it found it."""

    path: tuple[str, ...]  # the keys that lead to it
    kind: Literal["whole", "item", "word"]  # all that is there, or part of a list or of a text
    json: str


@dataclass(frozen=True)
class Records:
    runs: tuple[Entry, ...] = ()  # in the order of playing, whatever the device's clock said
    daily: Days = field(default_factory=dict)
    practice: Mapping[str, int] = field(default_factory=dict)  # the rung on each grid
    # For each deal that has been seen, the one game that may still set a record on it.
    deals: Mapping[str, Claim] = field(default_factory=dict)
    journey: SolvedStops = field(default_factory=dict)
    last_stop: int = 0  # the solved stop that the player goes on from
    matches: Mapping[str, bool] = field(default_factory=dict)  # for each game, whether it was won
    met: frozenset[str] = frozenset()  # the twists that have explained themselves, and offers made
    leap: int = 1  # from that last stop to the next
    detours: SolvedStops = field(default_factory=dict)
    # The stops and detours whose solution hints have shown, on the last day that any did.
    shown: Mapping[str, date] = field(default_factory=dict)
    # For each company, the latest last: the rungs that its next evened-out match starts from.
    starts: Starts = field(default_factory=dict)
    unread: tuple[Unread, ...] = ()

    @property
    def has_results(self) -> bool:
        results = (self.runs, self.daily, self.journey, self.detours, self.matches)
        return any(results) or any(self.practice.values())

    def next_stop(self, level: Level) -> int:
        return next_stop(self.journey, self.last_stop + self.leap, level)


def best(entries: Iterable[Entry]) -> Entry:
    """Of equal results, the earliest."""
    return min(entries, key=lambda entry: (-entry.solved, entry.milliseconds))


def by_kind(entries: Iterable[Entry]) -> dict[Kind, list[Entry]]:
    ordered = sorted(entries, key=lambda entry: entry.kind)
    return {kind: list(group) for kind, group in groupby(ordered, key=lambda entry: entry.kind)}


def with_entry(records: Records, entry: Entry) -> Records:
    return replace(records, runs=_trimmed((*records.runs, entry)))


def with_claim(records: Records, deal: str, claim: Claim) -> Records:
    """Return the records with this deal as the latest seen. Only the latest deals are kept."""
    others = [(key, each) for key, each in records.deals.items() if key != deal]
    deals = [*others, (deal, claim)]
    return replace(records, deals=dict(deals[-KEPT_DEALS:]))


def with_start(records: Records, company: str, start: tuple[int, ...]) -> Records:
    return replace(records, starts=_latest_starts(records.starts, {company: start}))


def with_rung(records: Records, grid: str, rung: int) -> Records:
    return replace(records, practice={**records.practice, grid: rung})


def with_twists(records: Records, twists: Iterable[str]) -> Records:
    return replace(records, met=records.met.union(twists) - {PLAIN})


def merged(ours: Records, theirs: Records) -> Records:
    """Return records that hold everything from both."""
    runs = by_kind(ours.runs)
    for kind, entries in by_kind(theirs.runs).items():
        runs[kind] = _interleaved(runs.get(kind, []), entries)
    traveller = _further_on_the_journey(ours, theirs)
    return Records(
        _trimmed(chain(*runs.values())),
        merged_days(ours.daily, theirs.daily),
        dict(sorted([*ours.practice.items(), *theirs.practice.items()])),  # the higher stays
        dict([*{**theirs.deals, **ours.deals}.items()][-KEPT_DEALS:]),
        merged_stops(ours.journey, theirs.journey),
        traveller.last_stop,
        {**theirs.matches, **ours.matches},
        ours.met | theirs.met,
        traveller.leap,
        merged_stops(ours.detours, theirs.detours),
        ours.shown or theirs.shown,
        _latest_starts(theirs.starts, ours.starts),
        tuple(dict.fromkeys((*ours.unread, *theirs.unread))),
    )


def _further_on_the_journey(ours: Records, theirs: Records) -> Records:
    """Return the records whose place on the journey is the newer one.

    Records are out of date if the others already hold their last stop. Where both have gone on
    since, the higher stop wins.
    """
    if not (ours.last_stop and theirs.last_stop):
        return ours if ours.last_stop else theirs
    if ours.last_stop != theirs.last_stop:
        if theirs.last_stop in ours.journey:
            return ours
        if ours.last_stop in theirs.journey:
            return theirs
    return max(ours, theirs, key=lambda records: records.last_stop + records.leap)


def _latest_starts(older: Starts, newer: Starts) -> Starts:
    others = (each for each in older.items() if each[0] not in newer)
    return dict([*others, *newer.items()][-KEPT_STARTS:])


def _interleaved(ours: list[Entry], theirs: list[Entry]) -> list[Entry]:
    """By day, with each side in its own order, so that what was once trimmed is trimmed again."""
    earliest_from = [*accumulate((entry.day for entry in reversed(ours)), min)][::-1]
    places = defaultdict[Entry, list[int]](list)
    for place, entry in enumerate(ours):
        places[entry].append(place)
    new, before = [], len(ours)
    for entry in reversed(theirs):
        if places.get(entry):
            before = min(before, places[entry].pop())
        else:
            before = min(before, bisect_right(earliest_from, entry.day))
            new.append((before, entry))
    return [entry for _, entry in sorted([*new[::-1], *enumerate(ours)], key=lambda it: it[0])]


def _trimmed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    kept: list[Entry] = []
    for group in by_kind(entries).values():
        record, latest = best(group), group[-KEPT:]
        kept += latest if record in latest else [record, *latest]
    return tuple(kept)
