"""Records as stored text, as a backup file, and as the page shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from ..dealing.boards import LEVELS
from ..game.records import Entry, Kind, Records, best, by_kind, streak
from ..game.refusal import Code, Refusal
from ..game.settings import RUNGS, SOLO_LENGTHS, level_of_rung
from .codec import day, dumps, field, loads, number, one_of
from .schema import RecordsView

FORMAT = 1
MAX_TEXT = 2_000_000  # characters; records that are full take about 300,000


def read_records(text: str) -> Records:
    """No text is no records yet."""
    with _faults_as("damaged-records"):
        return _records(_document(text)) if text else Records()


def read_backup(text: str) -> tuple[Records, str]:
    """A backup is the stored records with the settings added, which are the page's to read."""
    with _faults_as("bad-backup"):
        data = _document(text)
        return _records(data), dumps(field(data, "settings", dict))


def records_view(records: Records, today: date, *, new_best: bool = False) -> RecordsView:
    return {
        "text": _write(records),
        "new_best": new_best,
        "streak": streak(records, today),
        "daily_done": today in records.daily,
        "daily_time": records.daily.get(today),
        "practice_level": level_of_rung(records.practice),
        "tables": [
            {
                "form": kind.form,
                "length": kind.length,
                "level": kind.level,
                "best": best(entries).result,
                "history": [entry.result for entry in entries],
            }
            for kind, entries in by_kind(records.runs).items()
        ],
    }


@contextmanager
def _faults_as(code: Code) -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        if cause.code == "newer-records":
            raise
        raise Refusal(code, cause.name, cause.value) from cause


def _document(text: str) -> object:
    if len(text) > MAX_TEXT:
        raise Refusal("too-long", "length", len(text))
    data = loads(text)
    if (version := number(data, "format", least=1)) > FORMAT:
        raise Refusal("newer-records", "format", version)
    return data


def _records(data: object) -> Records:
    daily = {day(each, "day"): _daily_time(each) for each in field(data, "daily", list)}
    runs = tuple(map(_entry, field(data, "runs", list)))
    return Records(runs, daily, one_of(data, "practice", RUNGS))


def _daily_time(data: dict[str, object]) -> int | None:
    return None if data.get("milliseconds") is None else number(data, "milliseconds")


def _entry(data: object) -> Entry:
    kind = Kind(
        one_of(data, "form", ("minutes", "puzzles")),
        one_of(data, "length", SOLO_LENGTHS),
        one_of(data, "level", LEVELS),
    )
    return Entry(kind, day(data, "day"), number(data, "solved"), number(data, "milliseconds"))


def _write(records: Records) -> str:
    runs = [
        {**kind._asdict(), "day": str(when), "solved": solved, "milliseconds": milliseconds}
        for kind, when, solved, milliseconds in records.runs
    ]
    daily = [
        {"day": str(when), "milliseconds": time} for when, time in sorted(records.daily.items())
    ]
    return dumps({"format": FORMAT, "runs": runs, "daily": daily, "practice": records.practice})
