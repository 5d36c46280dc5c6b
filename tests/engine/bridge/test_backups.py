import json
from pathlib import Path

import pytest

BACKUP = (Path(__file__).parents[2] / "fixtures" / "backup-1.json").read_text(encoding="utf-8")


def imported(file):
    return {"op": "import", "file": file, "records": "", "today": "2026-12-04"}


def test_format_1_opens_whole(ask):
    reply = ask(imported(BACKUP))
    records = reply["records"]
    assert {**json.loads(records["text"]), "settings": json.loads(reply["settings"])} == json.loads(
        BACKUP
    )
    assert (records["streak"], records["daily_time"], records["practice_level"]) == (
        2,
        140310,
        "easy",
    )
    assert [(table["best"], table["history"]) for table in records["tables"]] == [
        (7, [4, 7, 6]),
        (81250, [95000, 81250]),
    ]
    assert ask({"op": "records", "records": records["text"], "today": "2026-12-04"}) == {
        "records": records
    }


@pytest.mark.parametrize(
    ("old", "new", "code", "name"),
    [
        ('"format": 1', '"format": 2', "newer-records", "format"),
        ('"format": 1,', "", "bad-backup", "format"),
        ('"2026-12-01"', '"2026-13-01"', "bad-backup", "day"),
        ('"solved": 7', '"solved": -7', "bad-backup", "solved"),
        ('"level": "hard"', '"level": "mad"', "bad-backup", "level"),
        ('"practice": 7', '"practice": 70', "bad-backup", "practice"),
        ('"daily": [', '"daily": [3, ', "bad-backup", "day"),
        ('"settings"', '"other"', "bad-backup", "settings"),
        ("{", "", "bad-backup", "JSON"),
        pytest.param("{", "{" + " " * 2_000_000, "bad-backup", "length", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(ask, old, new, code, name):
    reply = ask(imported(BACKUP.replace(old, new, 1)))
    assert list(reply) == ["problem"]
    assert (reply["problem"]["code"], reply["problem"]["name"]) == (code, name)
