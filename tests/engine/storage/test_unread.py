"""One bad entry in a player's records costs nothing but itself, and is kept as it was."""

import json
from dataclasses import replace
from random import Random

import pytest

from imports import BACKUPS, Device, released_storage
from playing import whole_game
from ubongo.game.players.person import Person
from ubongo.storage.records import read_records, write_records

MIA = "records:p1c7x7cyy63xn9"
GOOD = released_storage("918beff")[MIA]
RUN = {"form": "puzzles", "length": 5, "level": "easy", "day": "2026-02-03"}
RUN |= {"solved": 5, "milliseconds": 81250}

# What stands before a bad entry in the text, and the entry.
DAMAGE = {
    "a day that does not exist": ('"runs":[', {**RUN, "day": "2026-02-30"}),
    "a form from the future": ('"runs":[', {**RUN, "form": "marathon"}),
    "a run that cannot happen": ('"runs":[', {**RUN, "solved": 99}),
    "a run that is a number": ('"runs":[', 777),
    "a 32nd day": ('"2026-12":"', "32e "),
    "a 13th month": ('"days":{', '"2026-13":"01e",'),
    "a month that is a list": ('"days":{', '"2026-11":[1],'),
    "a 361st stop": ('"journey":"', "361e5000:000 "),
    "a stop that is cut off": ('"journey":"', "9r5 "),
    "a detour of nonsense": ('"detours":"', "???"),
    "a grid from the future": ('"practice":{', '"cubes":3'),
    "a deal that is a number": ('"deals":{', '"abc":7,'),
    "a hint on no day": ('"shown":{', '"journey 1":"never"'),
    "a start off the ladder": ('"starts":{', '"abc":"99"'),
    "a member from the future": ("{", '"medals":[1,2],'),
}


def damaged(kind):
    """Return the records' text with one bad entry, and the text of that entry."""
    before, entry = DAMAGE[kind]
    text = entry if isinstance(entry, str) else json.dumps(entry, separators=(",", ":")) + ","
    return GOOD.replace(before, before + text, 1), text.strip(", ")


@pytest.mark.parametrize("kind", DAMAGE)
def test_the_rest_is_used_and_the_entry_outlasts_new_results_and_a_backup(ask, kind):
    text, entry = damaged(kind)
    assert replace(read_records(text), unread=()) == read_records(GOOD)

    list(map(ask, whole_game(mode="solo", journey=7)))
    text = ask({"op": "record", "seat": 0, "records": text, "today": "2031-04-05"})["texts"][
        "first"
    ]
    assert sorted(read_records(text).journey) == [1, 4, 7]
    assert text.count(entry) == 1

    here, there = Device(first=Person("owl", "Mia", "t")), Device()
    here.stored["records"] = text
    there.take(here.export())
    assert there.stored["records"] == text
    assert there.take(here.export())["changes"] == {}


@pytest.mark.parametrize(
    ("member", "value"), [("runs", "none"), ("leap", 9), ("days", []), ("format", "seven")]
)
def test_a_whole_member_that_is_bad_waits_beside_the_new_one(member, value):
    text = write_records(read_records(json.dumps({**json.loads(GOOD), member: value})))
    assert sorted(read_records(text).journey) == [1, 4]
    waiting = {"path": [member], "kind": "whole", "json": json.dumps(value)}
    assert json.loads(text)["unread"] == [waiting]
    assert write_records(read_records(text)) == text


def test_only_the_owner_is_told(ask):
    def unread(text):
        request = {"op": "records", "records": text, "level": "easy", "today": "2031-04-05"}
        return ask(request)["records"]["unread"]

    assert [unread(text) for text in (GOOD, "", damaged("a 32nd day")[0], "{oops")] == [0, 0, 1, 1]


def test_no_slip_of_a_character_in_storage_makes_a_backup_that_is_refused():
    random = Random(28)
    good = json.dumps(json.loads(BACKUPS[8])["people"]["first"]["records"] | {"format": 7})
    for _ in range(400):
        at, here = random.randrange(len('{"format": 7,'), len(good)), Device()
        here.stored["records"] = good[:at] + random.choice('09rs" x,') + good[at + 1 :]
        if '"format": 9' not in here.stored["records"]:
            Device().take(here.export())
