"""My box, from a backup into what is here."""

import json

import pytest

from imports import BACKUPS, FIXTURES, Device
from ubongo.storage.box_layout import MOST_OUTLINES

BACKUP = BACKUPS[9]
THEIRS = json.loads((FIXTURES / "box-1.json").read_bytes())
NO_NEWS = {"choices": False, "outlines": 0, "without_room": 0}


def owner(box):
    device = Device()
    device.stored["box"] = json.dumps({"format": 1, **box})
    return device


def test_a_stored_box_goes_through_a_backup_whole_and_counts_once():
    backup, device = owner(THEIRS).export(), Device()
    assert device.take(backup)["preview"]["box"] == {**NO_NEWS, "choices": True, "outlines": 3}
    assert device.read("box") == THEIRS
    again = device.take(backup)
    assert (again["preview"]["box"], again["changes"]) == (NO_NEWS, {})


def test_outlines_are_added_and_choices_made_here_stay():
    # The tile that the backup calls lost has been found again.
    ours = {"lost": [], "cell": 20_000, "outlines": ["##", "###/###/.##"]}
    device = owner({"chosen": "flat", "flat": ours, "family": {"swapped": []}})
    assert device.take(BACKUP)["preview"]["box"]["outlines"] == 2
    assert device.read("box") == {
        **THEIRS,
        "chosen": "flat",
        "flat": {**ours, "swapped": None, "outlines": ["##", "###/###/.##", "..##/####/###."]},
        "family": {**THEIRS["family"], "swapped": []},
    }


def test_outlines_that_find_no_room_are_counted_and_push_out_none():
    ours = [f"{number:b}".replace("1", "#").replace("0", ".") for number in range(1, MOST_OUTLINES)]
    device = owner({"flat": {"outlines": ours}})
    news = device.take(BACKUP)["preview"]["box"]
    assert (news["outlines"], news["without_room"]) == (2, 1)
    assert device.read("box")["flat"]["outlines"] == [*ours, THEIRS["flat"]["outlines"][0]]


@pytest.mark.parametrize("backup", [BACKUPS[1], BACKUPS[8], Device().export()], ids=[1, 8, 9])
@pytest.mark.parametrize("ours", [THEIRS, {"format": 2}])
def test_a_backup_without_a_box_leaves_any_box_alone(backup, ours):
    device = owner(ours)
    assert device.take(backup)["preview"]["box"] == NO_NEWS
    assert device.read("box") == ours


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": 2}, "newer-backup"),
        ({"format": "1"}, "bad-backup-box"),
        ({"chosen": "junior"}, "bad-backup-box"),
        ({"flat": []}, "bad-backup-box"),
        ({"flat": {"lost": ["BV3"]}}, "bad-backup-box"),
        ({"family": {"swapped": ["BV3"]}}, "bad-backup-box"),
        ({"flat": {"cell": 0}}, "bad-backup-box"),
        ({"flat": {"outlines": ["../.."]}}, "bad-backup-box"),
        ({"flat": {"outlines": ["#" * 21]}}, "bad-backup-box"),
        ({"flat": {"outlines": ["#"] * (MOST_OUTLINES + 1)}}, "bad-backup-box"),
    ],
)
def test_a_file_with_a_bad_box_is_refused(change, code):
    backup = json.dumps({**json.loads(BACKUP), "box": THEIRS | change})
    assert Device().ask("merge", backup)["problem"]["code"] == code


def test_a_newer_box_here_is_exported_as_it_is_and_never_merged():
    newer = {"format": 2, "chosen": "junior"}
    device = owner(newer)
    assert json.loads(device.export())["box"] == newer
    assert device.ask("merge", BACKUP)["problem"]["code"] == "newer-box"


def test_a_damaged_box_is_exported_so_that_it_can_be_imported():
    damaged = owner({"chosen": 7, "flat": {"lost": ["I4", "I9"], "outlines": ["##", "x", None]}})
    device = Device()
    device.take(damaged.export())
    flat = {"lost": ["I4"], "swapped": None, "cell": None, "outlines": ["##"]}
    assert (device.read("box")["chosen"], device.read("box")["flat"]) == (None, flat)
