"""Every released format of backup opens whole, and a bad file is refused with its cause."""

import json
from datetime import date

import pytest

from families import backup_of, stored_family
from imports import BACKUPS, OLDER_PARTS, Device
from ubongo.game.players.person import Person
from ubongo.game.players.records import Records
from ubongo.storage.backup_file import read_backup
from ubongo.storage.backups import MAX_BACKUP
from ubongo.storage.records import read_records, write_records

BACKUP = BACKUPS[1]
NOTHING = json.loads(write_records(Records()))


def view_of(ask, text):
    return ask({"op": "records", "level": "kids", "records": text, "today": "2026-12-04"})[
        "records"
    ]


def test_somebody_in_an_old_menu_has_the_token_that_release_90cc490_gave_them():
    data = json.loads(BACKUP)
    data["settings"]["menu"]["players"] = [{}, {"name": "Ben"}]
    assert read_backup(json.dumps(data)).family["seat1"].token == "d658d9ef1fa2c4ed"


def test_format_1_opens_whole(ask):
    device = Device()
    reply = device.take(BACKUP)
    assert device.people("name", "level", "seconds", "length", "solo_level") == [
        ("Өлзий", "kids", 120, 10, "hard"),
        ("", "easy", None, 0, None),
    ]
    assert json.loads(reply["settings"])["together"] == {
        "mode": "table",
        "scoring": "no-luck",
        "seats": [{"person": "first"}, {"bot": "hard", "level": "expert", "seconds": 60}],
    }
    kept = device.read("records")
    assert kept["runs"] == json.loads(BACKUP)["runs"]
    assert (kept["days"], kept["practice"]) == ({"2026-12": "03e 04r140310"}, {"squares": 7})
    view = view_of(ask, device.stored["records"])
    records = {name: value for name, value in json.loads(BACKUP).items() if name != "settings"}
    assert view == view_of(ask, json.dumps(records))
    assert view["standings"]["daily"][0]["count"] == 2
    assert [(table["best"], table["history"]) for table in view["tables"]] == [
        (7, [4, 7, 6]),
        (81250, [95000, 81250]),
    ]


@pytest.mark.parametrize("version", [3, OLDER_PARTS, 8])
def test_the_formats_with_people_open_whole(version):
    device, backup = Device(), json.loads(BACKUPS[version])
    ids = device.take(BACKUPS[version])["ids"]
    records = dict(device.people("id", "records"))
    for key, person in backup["people"].items():
        old = person.pop("records")
        if old["format"] == 3:
            old["practice"] = {"squares": old["practice"]} if old["practice"] else {}
        assert (records[ids[key]] or NOTHING) == NOTHING | old | {"format": 8}
        usual = {"twist": "none", "grid": "squares", "tier": "", "speaks": None}
        usual["taught_blocks"] = False
        assert device.read(f"person:{ids[key]}") == usual | person | {"format": 6}
    assert json.loads(backup_of(device.stored))["teaching"] == backup.get("teaching", {})


@pytest.mark.parametrize("version", BACKUPS)
@pytest.mark.parametrize("name", ["", "Papa", "Mia"])
@pytest.mark.parametrize("chosen", [{}, {"first": "other"}, {"first": "new"}])
def test_importing_twice_adds_nothing(version, name, chosen):
    device = Device(first=Person("cat", name, "a"), other=Person("bear", name * 2, order=1))
    assert device.take(BACKUPS[version], **chosen)["changes"]
    assert device.take(BACKUPS[version])["changes"] == {}


def test_an_impossible_run_that_was_once_taken_in_displaces_no_record(ask):
    stored = BACKUP.replace('"solved": 5', '"solved": 99', 1)
    assert view_of(ask, stored)["tables"][1]["history"] == [81250]
    device = Device()
    device.take(backup_of(Device().stored | {"records": stored}))
    assert view_of(ask, device.stored["records"])["tables"] == view_of(ask, stored)["tables"]


def test_twelve_players_with_three_years_behind_them_are_stored_whole_in_under_a_megabyte():
    entries = stored_family(12, 360, 3 * 366, date(2031, 4, 5))
    assert write_records(read_records(entries["records"])) == entries["records"]
    assert 2 * sum(len(f"ubongo:/ubongo/:{key}{text}") for key, text in entries.items()) < 1_000_000


def test_damaged_records_here_are_kept_and_newer_ones_left_alone():
    device = Device(first=Person("owl", "Mia", "t-mia"))
    device.stored["records"] = '{"format":9}'
    assert device.ask("merge", BACKUPS[3])["problem"]["code"] == "newer-records"
    device.stored["records"] = "{oops"
    device.take(BACKUPS[3])
    assert device.read("records")["stop"] == 2
    assert device.read("records")["damaged_text"] == "{oops"


def test_records_too_large_to_read_back_are_not_stored():
    def won(start):
        return Records(matches={f"{start}{number:0999}": True for number in range(1100)})

    ours, theirs = (Device(first=(Person("cat", "Mia", "t"), won(start))) for start in "ab")
    assert ours.ask("merge", backup_of(theirs.stored))["problem"]["code"] == "unstorable-records"


@pytest.mark.parametrize(
    ("version", "old", "new", "code"),
    [
        (1, '"format": 1', '"format": 10', "newer-backup"),
        (1, '"format": 1,', "", "not-a-backup"),
        (1, "{", "", "not-a-backup"),
        (1, '"2026-12-01"', '"2026-13-01"', "bad-backup-records"),
        (1, '"solved": 7', '"solved": -7', "bad-backup-records"),
        (1, '"level": "hard"', '"level": "mad"', "bad-backup-records"),
        (1, '"practice": 7', '"practice": 70', "bad-backup-records"),
        (1, '"daily": [', '"daily": [3, ', "bad-backup-records"),
        (1, '"solved": 5', '"solved": 99', "impossible-run"),
        (1, "300000", "1000", "impossible-run"),
        (1, '"solved": 7', '"solved": 70000', "impossible-run"),
        (1, "81250", "0", "impossible-run"),
        (1, "81250", str(10**12), "impossible-run"),
        (1, "140310", str(10**12), "impossible-day"),
        (1, "140310", "3", "impossible-day"),
        (1, '"settings"', '"other"', "bad-backup-settings"),
        (1, '"table"', '"chess"', "bad-backup-settings"),
        (1, '"players": [', '"players": [{}, {}, {},', "bad-backup-settings"),
        pytest.param(1, "{", "{" + " " * MAX_BACKUP, "huge-backup", id="huge"),
        (3, '"days": {', '"days": {' + "".join(f'"{n}": "",' for n in range(1200)), "huge-backup"),
        (3, '"rabbit"', '"dragon"', "bad-backup-records"),
        (3, '"t-rabbit"', '"t-mia"', "bad-backup-records"),
        (3, "24e*", "32e*", "bad-backup-records"),
        (3, "24e*", "24x*", "bad-backup-records"),
        (3, " 2e", " 361e", "bad-backup-records"),
        (3, '"solved": 5', '"solved": 99', "impossible-run"),
        (3, "24e*", "24r*", "impossible-day"),  # a ruby needs a time
        (3, "24e*", "24e140310*", "impossible-day"),  # a time wins more than an emerald
        (3, "23r140310", "23r86400000", "impossible-day"),
        (3, "30s512040", "30s5120", "impossible-day"),
        (3, "1r12050", "1r30000", "impossible-stop"),  # par is not under par
        (8, "5r20000:", "61r20000:", "bad-backup-records"),
        (8, "5r20000:", "5r900000:", "impossible-stop"),
        (8, "5r20000:", "10r20000:", "impossible-stop"),
        (8, '"leap": 3', '"leap": 4', "bad-backup-records"),
        (3, "1r12050", "1r0", "impossible-stop"),
        (3, "2e60400", f"2e{10**12}", "impossible-stop"),
        (3, ":000011", ":000", "impossible-stop"),
        (3, ":000011", ":000000", "impossible-stop"),
        (3, ":000011", ":000012", "impossible-stop"),
        (3, '"stop": 2', '"stop": 3', "impossible-stop"),
        (OLDER_PARTS, '"teaching"', '"other"', "bad-backup-teaching"),
        (OLDER_PARTS, '"results:765D8U"', '"records:first"', "bad-backup-teaching"),
        (OLDER_PARTS, '"codes": [', '"codes": [7, ', "bad-backup-teaching"),
        (OLDER_PARTS, '"codes": [', '"codes": [' + '"", ' * 2000, "bad-backup-teaching"),
        (OLDER_PARTS, "2026-12-25", "yesterday", "bad-backup-teaching"),
        (OLDER_PARTS, '"count": 3', '"count": 4', "bad-backup-teaching"),
        (OLDER_PARTS, "[1, 2]", "[1]", "bad-backup-teaching"),
        (OLDER_PARTS, '"pose": 1', '"pose": 8', "bad-backup-teaching"),
        (OLDER_PARTS, '1, "sketches"', '4, "sketches"', "newer-backup"),
        (OLDER_PARTS, '1, "level": "hard", "count"', '2, "level": "hard", "count"', "newer-backup"),
        (OLDER_PARTS, '1, "day"', '2, "day"', "newer-backup"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_is_refused_with_the_cause(version, old, new, code):
    reply = Device().ask("preview", BACKUPS[version].replace(old, new, 1))
    assert (list(reply), reply["problem"]["code"]) == (["problem"], code)


def test_a_file_of_thirteen_is_told_so():
    people = {f"p{n}": Person("cat", f"Child {n}", f"t{n}") for n in range(13)}
    problem = Device().ask("preview", backup_of(Device(**people).stored))["problem"]
    assert (problem["code"], problem["value"]) == ("too-many-people", "12")


def test_format_9_opens_whole_with_its_game_and_its_unread_entry():
    device, backup = Device(), json.loads(BACKUPS[9])
    device.take(BACKUPS[9])
    again = json.loads(device.export())
    assert list(again["people"].values()) == list(backup["people"].values())
    assert (again["games"], again["teaching"]) == (backup["games"], backup["teaching"])
    assert device.read("records")["runs"][-1]["form"] == "marathon"
