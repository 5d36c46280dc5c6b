"""Records as stored text, and as a backup file."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..dealing.boards import LEVELS
from ..game.players.records import RUNGS, Entry, Kind, Records
from ..game.refusal import Code, Refusal
from ..game.solo.forms import FORMS
from ..game.solo.ranked import Ranked
from .codec import day, dumps, field, loads, number, one_of, texts

FORMAT = 2
MAX_TEXT = 2_000_000  # characters; records that are full take about 400,000
RANKED = {name: form for name, form in FORMS.items() if issubclass(form, Ranked)}


def read_records(text: str) -> Records:
    """No text is no records yet. Format 1 could take in impossible runs, which are left out."""
    if not text:
        return Records()
    with _faults_as("damaged-records"):
        data = _document(text)
        return _records(data, [entry for entry in _runs(data) if _is_possible(entry)])


def read_backup(text: str) -> tuple[Records, str]:
    """A backup is the stored records with the settings added, which are the page's to read."""
    if len(text) > MAX_TEXT:
        raise Refusal("huge-backup")
    with _faults_as("not-a-backup"):
        data = _document(text)
    with _faults_as("bad-backup-settings"):
        settings = dumps(field(data, "settings", dict))
    with _faults_as("bad-backup-records"):
        records = _records(data, _runs(data))
    if wrong := next((entry for entry in records.runs if not _is_possible(entry)), None):
        raise Refusal("impossible-run", "day", wrong.day)
    return records, settings


def write_records(records: Records) -> str:
    runs = [
        {**kind._asdict(), "day": str(when), "solved": solved, "milliseconds": milliseconds}
        | ({"game": game} if game else {})
        for kind, when, solved, milliseconds, game in records.runs
    ]
    daily = [
        {"day": str(when), "milliseconds": time} for when, time in sorted(records.daily.items())
    ]
    rest = {"practice": records.practice, "deals": records.deals}
    return dumps({"format": FORMAT, "runs": runs, "daily": daily, **rest})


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


def _records(data: object, runs: list[Entry]) -> Records:
    daily = {day(each, "day"): _daily_time(each) for each in field(data, "daily", list)}
    deals = texts(data, "deals") if number(data, "format") > 1 else {}
    return Records(tuple(runs), daily, one_of(data, "practice", RUNGS), deals)


def _daily_time(data: dict[str, object]) -> int | None:
    return None if data.get("milliseconds") is None else number(data, "milliseconds")


def _runs(data: object) -> list[Entry]:
    return [_entry(each) for each in field(data, "runs", list)]


def _entry(data: dict[str, object]) -> Entry:
    form = RANKED[one_of(data, "form", list(RANKED))]
    kind = Kind(form.name, one_of(data, "length", form.lengths), one_of(data, "level", LEVELS))
    result = number(data, "solved"), number(data, "milliseconds")
    return Entry(
        kind, day(data, "day"), *result, field(data, "game", str) if "game" in data else ""
    )


def _is_possible(entry: Entry) -> bool:
    form = RANKED[entry.kind.form](entry.kind.length)
    return form.could_end_with(entry.solved, entry.milliseconds)
