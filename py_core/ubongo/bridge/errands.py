"""Requests that change no game: records, backups and printing."""

from dataclasses import fields
from typing import get_args

from ..dealing.boards import LEVELS
from ..game.records import entry_for, is_new_best, merged, with_run
from ..game.refusal import Refusal
from ..game.state import Run, State
from .codec import day, field, one_of
from .schema import Reply
from .stored_records import read_backup, read_records, records_view


def show_records(request: object) -> Reply:
    records = read_records(field(request, "records", str))
    return {"records": records_view(records, day(request, "today"))}


def record(request: object, state: State) -> Reply:
    if not isinstance(state, Run):
        raise Refusal("not-now")
    records, today = read_records(field(request, "records", str)), day(request, "today")
    entry = entry_for(state, today)
    new_best = entry is not None and is_new_best(records, entry)
    return {"records": records_view(with_run(records, state, today), today, new_best=new_best)}


def import_backup(request: object) -> Reply:
    theirs, settings = read_backup(field(request, "file", str))
    records = merged(read_records(field(request, "records", str)), theirs)
    return {"records": records_view(records, day(request, "today")), "settings": settings}


def print_sheets(request: object) -> Reply:
    # Imported here, because few visits ever print.
    from ..printing.sheets import MAX_BOARDS, Paper, Words, sheets  # noqa: PLC0415

    given = field(request, "words", dict)
    return {
        "sheets": sheets(
            field(request, "seed", str),
            one_of(request, "level", LEVELS),
            one_of(request, "count", range(1, MAX_BOARDS + 1)),
            one_of(request, "paper", get_args(Paper)),
            Words(**{word.name: field(given, word.name, str) for word in fields(Words)}),
        )
    }
