"""A teacher's puzzles and class tables, from a backup into what is here."""

import json

import pytest

from families import backup_of
from imports import BACKUPS, FIXTURES, OLDER_PARTS, Device

BACKUP = BACKUPS[OLDER_PARTS]
THEIRS = json.loads(BACKUP)["teaching"]
TABLE = "results:765D8U"
BLANK = {"painted": [], "tiles": []}


def teacher(work):
    device = Device()
    device.stored |= {key: json.dumps({"format": 1, **members}) for key, members in work.items()}
    return device


def sketches(count):
    return [{"painted": [[5, column]], "tiles": []} for column in range(count)]


def test_what_a_release_stored_goes_through_a_backup_whole(ask):
    stored, device = json.loads((FIXTURES / "school-1.json").read_bytes()), Device()
    news = device.take(backup_of(Device().stored | stored))["preview"]["teaching"]
    assert news == {"puzzles": 2, "without_room": 0, "tables": 1, "results": 3, "class_game": True}
    for key, text in stored.items():
        assert device.read(key).items() >= json.loads(text).items()
    table = ask({"op": "tally", "game": "765D8U", "codes": device.read(TABLE)["codes"]})
    assert "Anna Lena" in json.dumps(table)


def test_tables_are_put_together_and_a_code_counts_once():
    anna, *others = THEIRS[TABLE]["codes"]
    ours = [anna.lower(), *(f"Pupil {number}" for number in range(199))]
    device = teacher({TABLE: {"day": "2027-01-05", "codes": ours}})
    assert device.take(BACKUP)["preview"]["teaching"]["results"] == 2
    assert device.read(TABLE) == {"format": 1, "day": "2027-01-05", "codes": ours + others}


def test_puzzles_that_the_maker_has_no_room_for_are_named_and_come_later():
    first, second = THEIRS["draft"]["sketches"]
    device = teacher({"draft": {"sketches": [*sketches(9), BLANK], "current": 9}})
    news = device.take(BACKUP)["preview"]["teaching"]
    assert (news["puzzles"], news["without_room"]) == (1, 1)
    assert device.read("draft")["sketches"] == [*sketches(9), first]
    device = teacher({"draft": {"sketches": [*sketches(3), first], "current": 0}})
    device.take(BACKUP)
    assert device.read("draft")["sketches"] == [*sketches(3), first, second]


@pytest.mark.parametrize(("given", "chance"), [("", "k3x"), ("L4-I2_xxx.xxx", "ours")])
def test_a_class_game_in_use_stays_and_both_games_stay_known(given, chance):
    ours = {"level": "easy", "count": 5, "chance": "ours", "given": given, "shown": ["ours"]}
    device = teacher({"class": ours})
    device.take(BACKUP)
    after = device.read("class")
    assert (after["chance"], after["given"]) == (chance, given)
    assert after["shown"] == [*THEIRS["class"]["shown"], "ours"]
    assert device.take(BACKUP)["changes"] == {}


def test_a_sketch_on_another_grid_joins_an_older_draft():
    device = teacher({"draft": {"sketches": sketches(1), "current": 0}})
    device.take(BACKUPS[8])
    theirs = json.loads(BACKUPS[8])["teaching"]["draft"]
    assert device.read("draft") == {**theirs, "sketches": sketches(1) + theirs["sketches"]}


@pytest.mark.parametrize(
    "change",
    [
        {"grid": "circles"},
        {"grid": "squares"},  # which have no pose 11
        {"tiles": [{"name": "HP4", "pose": 12}]},
        {"painted": [[0, 0]] * 250},
    ],
)
def test_a_sketch_that_its_grid_cannot_have_is_refused(change):
    backup = json.loads(BACKUPS[8])
    backup["teaching"]["draft"]["sketches"][1] |= change
    assert "problem" in Device().ask("preview", json.dumps(backup))


@pytest.mark.parametrize("key", THEIRS)
def test_newer_work_here_is_not_written_over(key):
    problem = teacher({key: {"format": 4 if key == "draft" else 2}}).ask("merge", BACKUP)["problem"]
    assert (problem["code"], problem["name"]) == ("newer-teaching", key)
