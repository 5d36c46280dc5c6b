"""One person's records: all that they have achieved, and how two sets of records are merged."""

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
from .shared_matches import SharedMatches, merged_shared_matches
from .travels import SolvedStops, merged_stops, next_stop

KEPT = 100  # This many of the latest runs of each kind are kept, and the best run as well.
KEPT_DEALS = 500  # The most entries in `Records.deals`.
KEPT_STARTS = 20  # The most entries in `Records.starts`.
LONGEST = 10**12 - 1  # The longest time that is stored, in milliseconds, in case a clock is wrong.
RUNGS = range(20)  # The steps of difficulty on the ladder that Practice climbs.

Starts = Mapping[str, tuple[int, ...]]


class Kind(NamedTuple):
    """Names one table of records. Only solo runs of the same kind are compared."""

    form: str
    length: int
    level: Level
    twist: str = PLAIN
    grid: str = SQUARES.name


class Entry(NamedTuple):
    """Holds the result of one finished solo run."""

    kind: Kind
    day: date
    solved: int  # The number of puzzles solved or, in Grow, of tiles reached.
    milliseconds: int
    game: str = ""  # The game's id, which tells equal results apart. Format 1 stored none.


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
    """Holds a part of the stored records that this release cannot use but must keep."""

    path: tuple[str, ...]  # The JSON keys that lead to the part.
    # Whether the part is the whole value at that path, an item of a list, or a word of a text.
    kind: Literal["whole", "item", "word"]
    json: str


@dataclass(frozen=True)
class Records:
    # Finished solo runs. Each kind is in the order of playing, whatever the device's clock said.
    runs: tuple[Entry, ...] = ()
    daily: Days = field(default_factory=dict)
    # The player's rung in Practice, for each grid.
    practice: Mapping[str, int] = field(default_factory=dict)
    # For each deal that has been seen, which game may set a record on it. The latest comes last.
    deals: Mapping[str, Claim] = field(default_factory=dict)
    journey: SolvedStops = field(default_factory=dict)
    # The solved stop of the journey from which the player goes on, or 0 before the first solve.
    last_stop: int = 0
    # For the id of each finished match, whether the player won.
    matches: Mapping[str, bool] = field(default_factory=dict)
    # The twists that have been explained to the player, and the easier lands that were offered.
    met: frozenset[str] = frozenset()
    # How many stops after `last_stop` the player goes on. It is more than 1 after a ruby.
    leap: int = 1
    detours: SolvedStops = field(default_factory=dict)
    # The stops and detours whose solution hints have shown, kept only for the latest such day.
    shown: Mapping[str, date] = field(default_factory=dict)
    # For each group who played an evened-out match together, the rungs on which their next match
    # starts. The latest group comes last.
    starts: Starts = field(default_factory=dict)
    # The latest matches that were played with other people, for the running score.
    shared: SharedMatches = field(default_factory=dict)
    unread: tuple[Unread, ...] = ()

    @property
    def has_results(self) -> bool:
        """Return whether the player has achieved anything, rather than only seen puzzles."""
        results = (self.runs, self.daily, self.journey, self.detours, self.matches)
        return any(results) or any(self.practice.values())

    def next_stop(self, level: Level) -> int:
        """Return the journey stop to play next. `level` decides where a beginner starts."""
        return next_stop(self.journey, self.last_stop + self.leap, level)


def best(entries: Iterable[Entry]) -> Entry:
    """Return the entry with the most solved, then the shortest time. The earliest wins a tie."""
    return min(entries, key=lambda entry: (-entry.solved, entry.milliseconds))


def by_kind(entries: Iterable[Entry]) -> dict[Kind, list[Entry]]:
    """Group the entries by their table of records, keeping their order within each table."""
    ordered = sorted(entries, key=lambda entry: entry.kind)
    return {kind: list(group) for kind, group in groupby(ordered, key=lambda entry: entry.kind)}


def with_entry(records: Records, entry: Entry) -> Records:
    """Return the records with a run added, dropping old runs if there are too many."""
    return replace(records, runs=_trimmed((*records.runs, entry)))


def with_claim(records: Records, deal: str, claim: Claim) -> Records:
    """Return the records with this deal as the latest seen. Only the latest deals are kept."""
    others = [(key, each) for key, each in records.deals.items() if key != deal]
    deals = [*others, (deal, claim)]
    return replace(records, deals=dict(deals[-KEPT_DEALS:]))


def with_start(records: Records, company: str, start: tuple[int, ...]) -> Records:
    """Return the records with the rungs on which this group of players starts its next match."""
    return replace(records, starts=_latest_starts(records.starts, {company: start}))


def with_rung(records: Records, grid: str, rung: int) -> Records:
    """Return the records with the player's rung in Practice set for this grid."""
    return replace(records, practice={**records.practice, grid: rung})


def with_twists(records: Records, twists: Iterable[str]) -> Records:
    """Return the records with these twists noted as known to the player."""
    return replace(records, met=records.met.union(twists) - {PLAIN})


def merged(ours: Records, theirs: Records) -> Records:
    """Return records that hold everything from both.

    `ours` are the records on this device, and `theirs` come from elsewhere, such as a backup.
    """
    runs = by_kind(ours.runs)
    for kind, entries in by_kind(theirs.runs).items():
        runs[kind] = _interleaved(runs.get(kind, []), entries)
    further = _further_on_the_journey(ours, theirs)
    # The pairs are sorted, so the higher rung on each grid comes last and is kept.
    rungs = dict(sorted([*ours.practice.items(), *theirs.practice.items()]))
    deals = list({**theirs.deals, **ours.deals}.items())
    return Records(
        runs=_trimmed(chain(*runs.values())),
        daily=merged_days(ours.daily, theirs.daily),
        practice=rungs,
        deals=dict(deals[-KEPT_DEALS:]),
        journey=merged_stops(ours.journey, theirs.journey),
        last_stop=further.last_stop,
        matches={**theirs.matches, **ours.matches},
        met=ours.met | theirs.met,
        leap=further.leap,
        detours=merged_stops(ours.detours, theirs.detours),
        shown=ours.shown or theirs.shown,
        starts=_latest_starts(theirs.starts, ours.starts),
        shared=merged_shared_matches(ours.shared, theirs.shared),
        unread=tuple(dict.fromkeys((*ours.unread, *theirs.unread))),
    )


def _further_on_the_journey(ours: Records, theirs: Records) -> Records:
    """Return whichever of the two records has the more recent position on the journey.

    One set of records is out of date if the other has already solved its last stop. If both have
    moved on since they parted, the set with the higher next stop wins.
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
    """Merge two tables of starting rungs. `newer` wins, and the oldest go if there are too many."""
    others = [(company, start) for company, start in older.items() if company not in newer]
    return dict([*others, *newer.items()][-KEPT_STARTS:])


def _interleaved(ours: list[Entry], theirs: list[Entry]) -> list[Entry]:
    """Merge two lists of runs by day. A run that is in both lists appears once.

    Each list keeps its order, even where a wrong clock has put its days out of order. Old runs
    that were once trimmed therefore come first again, and are trimmed again.
    """
    # For each index into `ours`, the earliest day from there on. These days are sorted.
    earliest_days = list(accumulate((entry.day for entry in reversed(ours)), min))
    earliest_days.reverse()
    indices = defaultdict[Entry, list[int]](list)
    for index, entry in enumerate(ours):
        indices[entry].append(index)

    # Going backwards, find the index in `ours` before which each run that it lacks belongs.
    insertions, before = [], len(ours)
    for entry in reversed(theirs):
        if indices.get(entry):
            before = min(before, indices[entry].pop())
        else:
            before = min(before, bisect_right(earliest_days, entry.day))
            insertions.append((before, entry))

    interleaved = list(ours)
    for index, entry in insertions:  # The indices only fall, so no insertion shifts a later one.
        interleaved.insert(index, entry)
    return interleaved


def _trimmed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Keep only the latest runs of each kind, together with the best run of that kind."""
    kept: list[Entry] = []
    for group in by_kind(entries).values():
        record, latest = best(group), group[-KEPT:]
        kept += latest if record in latest else [record, *latest]
    return tuple(kept)
