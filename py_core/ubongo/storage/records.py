"""One person's records as stored JSON. Days and stops are packed into words, as there are many."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import groupby

from ..dealing.boards import LEVELS
from ..dealing.detours import DETOURS
from ..dealing.journey import STOPS
from ..dealing.ladder import STARTS
from ..dealing.twisted import CHOICES
from ..game.players.days import Day, Days, Tier
from ..game.players.merit import merit
from ..game.players.person import MAX_PEOPLE
from ..game.players.records import LONGEST, RUNGS, Entry, Kind, Records, Starts
from ..game.players.travels import LEAP, SolvedStop, SolvedStops
from ..game.refusal import Code, Refusal, choice, read_day
from ..game.solo.forms import FORMS
from ..game.solo.forms.daily import USUAL_PAR
from ..game.solo.ranked import Ranked
from ..tiling.grids import GRIDS, SQUARES
from ..tiling.twists import PLAIN
from .codec import day, dumps, field, loads, number, one_of, texts

FORMAT = 7
MAX_TEXT = 2_000_000  # characters; records that are full take about 400,000
RANKED = {name: form for name, form in FORMS.items() if issubclass(form, Ranked)}
GEM_LETTERS = " esr"  # by merit
TIER_LETTERS: dict[str, Tier] = {"s": "small", "": "usual", "b": "big"}
DAY = re.compile(r"(?<!\S)([0-9]{2})([esr])([0-9]{0,13})(\*?)([sb]?)(?!\S)")
STOP = re.compile(r"(?<!\S)([0-9]{1,3})([esr])([0-9]{1,13}):((?:[0-9ab][0-9a-z]{2}){1,12})(?!\S)")


@lru_cache(maxsize=MAX_PEOPLE)
def read_records(text: str) -> Records:
    """No text is no records yet."""
    if not text:
        return Records()
    with faults_as("damaged-records"):
        if len(text) > MAX_TEXT:
            raise Refusal("too-long", "length", len(text))
        return records_from(loads(text))


def records_from(data: object) -> Records:
    """Format 1 could take in impossible runs, which are left out."""
    version = version_of(data)
    runs = tuple(filter(fits_its_form, runs_in(data)))
    practice, deals = _rungs(data, version), texts(data, "deals") if version > 1 else {}
    if version < 3:
        return Records(runs, dict(map(_listed_day, field(data, "daily", list))), practice, deals)
    won, lost = (field(data, name, str).split() for name in ("won", "lost"))
    matches = dict.fromkeys(won, True) | dict.fromkeys(lost, False)
    journey, last = _stops(data, "journey", STOPS), one_of(data, "stop", range(STOPS + 1))
    met = frozenset(field(data, "met", str).split() if version > 3 else ())
    known = Records(runs, _days(texts(data, "days")), practice, deals, journey, last, matches, met)
    if version < 6:
        return known
    shown = field(data, "shown", dict)
    return replace(
        known,
        leap=one_of(data, "leap", range(1, LEAP + 1)),
        detours=_stops(data, "detours", DETOURS),
        shown={place: day(shown, place) for place in shown},
        starts=_starts(data) if version > 6 else {},
    )


def write_records(records: Records) -> str:
    """Refuses a text that would not be read back, as that would cost all that is in it."""
    text = _written(records)
    with faults_as("unstorable-records"):
        read_records(text)  # which the page asks for next, and finds in the cache
    return text


def _written(records: Records) -> str:
    runs = [
        {"form": kind.form, "length": kind.length, "level": kind.level}
        | {"day": str(when), "solved": solved, "milliseconds": min(time, LONGEST)}
        | ({"twist": kind.twist} if kind.twist != PLAIN else {})
        | ({"grid": kind.grid} if kind.grid != SQUARES.name else {})
        | ({"game": game} if game else {})
        for kind, when, solved, time, game in records.runs
    ]
    months = groupby(sorted(records.daily.items()), key=lambda each: str(each[0])[:7])
    data = {
        "format": FORMAT,
        "runs": runs,
        "days": {month: " ".join(_day_word(*each) for each in days) for month, days in months},
        "practice": dict(sorted(records.practice.items())),
        "deals": records.deals,
        "journey": _stop_words(records.journey),
        "stop": records.last_stop,
        "won": " ".join(sorted(game for game, is_won in records.matches.items() if is_won)),
        "lost": " ".join(sorted(game for game, is_won in records.matches.items() if not is_won)),
        "met": " ".join(sorted(records.met)),
        "leap": records.leap,
        "detours": _stop_words(records.detours),
        "shown": {place: str(when) for place, when in records.shown.items()},
        "starts": {key: ",".join(map(str, start)) for key, start in records.starts.items()},
    }
    return dumps(data)


def version_of(data: object) -> int:
    if (version := number(data, "format", least=1)) > FORMAT:
        raise Refusal("newer-records", "format", version)
    return version


@contextmanager
def faults_as(code: Code) -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        if cause.code.startswith("newer-"):
            raise
        raise Refusal(code, cause.name, cause.value) from cause


def runs_in(data: object) -> list[Entry]:
    return [_entry(each) for each in field(data, "runs", list)]


def fits_its_form(entry: Entry) -> bool:
    form = RANKED[entry.kind.form].of_kind(entry.kind)
    return form.could_end_with(entry.solved, entry.milliseconds)


def _entry(data: dict[str, object]) -> Entry:
    form = RANKED[one_of(data, "form", list(RANKED))]
    twists = CHOICES if form.takes_twist else [PLAIN]
    twist = one_of(data, "twist", twists) if "twist" in data else PLAIN
    grid = one_of(data, "grid", list(GRIDS)) if "grid" in data else SQUARES.name
    length, level = one_of(data, "length", form.lengths), one_of(data, "level", LEVELS)
    kind = Kind(form.name, length, level, twist, grid)
    result = number(data, "solved"), number(data, "milliseconds")
    return Entry(
        kind, day(data, "day"), *result, field(data, "game", str) if "game" in data else ""
    )


def _rungs(data: object, version: int) -> dict[str, int]:
    if version < 5:
        rungs = {SQUARES.name: one_of(data, "practice", RUNGS)}
    else:
        stored = field(data, "practice", dict)
        rungs = {
            one_of({"grid": each}, "grid", list(GRIDS)): one_of(stored, each, RUNGS)
            for each in stored
        }
    return {grid: rung for grid, rung in rungs.items() if rung or version > 5}  # 0 was none


def _starts(data: object) -> Starts:
    return {
        company: tuple(choice("starts", each, STARTS) for each in start.split(","))
        for company, start in texts(data, "starts").items()
    }


def _listed_day(data: dict[str, object]) -> tuple[date, Day]:
    """From before days had gems. Its own par would take dealing its puzzles again."""
    when = day(data, "day")
    time = None if data.get("milliseconds") is None else number(data, "milliseconds")
    return when, Day(merit(time, USUAL_PAR), time)


def _day_word(when: date, result: Day) -> str:
    time = "" if result.milliseconds is None else min(result.milliseconds, LONGEST)
    tier = next(letter for letter, each in TIER_LETTERS.items() if each == result.tier)
    return f"{when.day:02}{GEM_LETTERS[result.merit]}{time}{'*' * result.late}{tier}"


def _days(months: dict[str, str]) -> Days:
    return {
        read_day("bad-command", "days", f"{month}-{when}"): Day(
            GEM_LETTERS.index(gem), int(time) if time else None, bool(late), TIER_LETTERS[tier]
        )
        for month, text in months.items()
        for when, gem, time, late, tier in _words(DAY, "days", text)
    }


def _stop_words(stops: SolvedStops) -> str:
    return " ".join(
        f"{stop}{GEM_LETTERS[best.merit]}{min(best.milliseconds, LONGEST)}:{best.solution}"
        for stop, best in sorted(stops.items())
    )


def _stops(data: object, name: str, most: int) -> SolvedStops:
    stops = {
        int(stop): SolvedStop(GEM_LETTERS.index(gem), int(time), solution)
        for stop, gem, time, solution in _words(STOP, name, field(data, name, str))
    }
    if strays := stops.keys() - range(1, most + 1):
        raise Refusal("bad-command", name, min(strays))
    return stops


def _words(pattern: re.Pattern[str], name: str, text: str) -> list[tuple[str, ...]]:
    found = pattern.findall(text)
    if len(found) != len(text.split()):
        raise Refusal("bad-command", name, pattern.sub("", text).strip())
    return found
