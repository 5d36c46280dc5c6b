import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[2] / "fixtures"
BACKUP = (FIXTURES / "backup-1.json").read_text(encoding="utf-8")


def imported(file, records=""):
    return {"op": "merge", "backup": file, "records": records, "today": "2026-12-04"}


def test_format_1_opens_whole(ask):
    reply = ask(imported(BACKUP))
    records = reply["records"]
    kept = {**json.loads(records["text"]), "settings": json.loads(reply["settings"])}
    assert kept == {**json.loads(BACKUP), "format": 2, "deals": {}}
    (streak, done), (practice,) = (records["standings"][form] for form in ("daily", "practice"))
    assert (streak["count"], done["milliseconds"], practice["level"]) == (2, 140310, "easy")
    assert [(table["best"], table["history"]) for table in records["tables"]] == [
        (7, [4, 7, 6]),
        (81250, [95000, 81250]),
    ]
    for text in (records["text"], BACKUP):
        assert ask({"op": "records", "records": text, "today": "2026-12-04"}) == {
            "records": records
        }


def test_format_2_opens_whole_and_importing_twice_adds_nothing(ask):
    backup = (FIXTURES / "backup-2.json").read_text(encoding="utf-8")
    reply = ask(imported(backup))
    text = reply["records"]["text"]
    assert {**json.loads(text), "settings": json.loads(reply["settings"])} == json.loads(backup)
    assert ask(imported(backup, text))["records"]["text"] == text


def test_an_impossible_run_that_was_once_taken_in_displaces_no_record(ask):
    stored = BACKUP.replace('"solved": 5', '"solved": 99', 1)
    tables = ask({"op": "records", "records": stored, "today": "2026-12-04"})["records"]["tables"]
    assert tables[1]["history"] == [81250]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"format": 1', '"format": 3', "newer-records"),
        ('"format": 1,', "", "not-a-backup"),
        ("{", "", "not-a-backup"),
        ('"2026-12-01"', '"2026-13-01"', "bad-backup-records"),
        ('"solved": 7', '"solved": -7', "bad-backup-records"),
        ('"level": "hard"', '"level": "mad"', "bad-backup-records"),
        ('"practice": 7', '"practice": 70', "bad-backup-records"),
        ('"daily": [', '"daily": [3, ', "bad-backup-records"),
        ('"solved": 5', '"solved": 99', "impossible-run"),
        ("300000", "1000", "impossible-run"),
        ('"settings"', '"other"', "bad-backup-settings"),
        pytest.param("{", "{" + " " * 2_000_000, "huge-backup", id="huge"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(ask, old, new, code):
    reply = ask(imported(BACKUP.replace(old, new, 1)))
    assert (list(reply), reply["problem"]["code"]) == (["problem"], code)
