import json
from datetime import date
from pathlib import Path

import pytest

from families import stored_family
from ubongo.bridge.stored_people import write_person
from ubongo.bridge.stored_records import read_records, write_records
from ubongo.game.players.person import ANIMALS, Person

FIXTURES = Path(__file__).parents[2] / "fixtures"
BACKUPS = {n: (FIXTURES / f"backup-{n}.json").read_text(encoding="utf-8") for n in (1, 2, 3)}
BACKUP = BACKUPS[1]
STARTERS = {"first": Person("cat", token="a"), "starter1": Person("bear", token="b", order=1)}


def family(**people):
    return {"people": {key: write_person(each) for key, each in people.items()}, "texts": {}}


def imported(file, into=None, chance="x"):
    into = into or family(**STARTERS)
    ours = {"people": into["people"], "records": into["texts"]}
    return {"op": "merge", "backup": file, **ours, "chance": chance}


def people_in(reply, *members):
    return [tuple(json.loads(text)[name] for name in members) for text in reply["people"].values()]


def view_of(ask, text):
    return ask({"op": "records", "records": text, "today": "2026-12-04"})["records"]


def test_format_1_opens_whole(ask):
    reply = ask(imported(BACKUP))
    assert people_in(reply, "name", "level", "seconds", "length", "solo_level") == [
        ("Өлзий", "kids", 120, 10, "hard"),
        ("", "easy", 60, 0, None),
    ]
    assert json.loads(reply["settings"])["together"] == {
        "mode": "table",
        "scoring": "no-luck",
        "seats": [{"person": "first"}, {"bot": "hard", "level": "expert", "seconds": 60}],
    }
    text = reply["texts"]["first"]
    kept = json.loads(text)
    assert kept["runs"] == json.loads(BACKUP)["runs"]
    assert (kept["days"], kept["practice"]) == ({"2026-12": "03e 04r140310"}, 7)
    view = view_of(ask, text)
    assert view == view_of(ask, BACKUP)
    assert view["standings"]["daily"][0]["count"] == 2
    assert [(table["best"], table["history"]) for table in view["tables"]] == [
        (7, [4, 7, 6]),
        (81250, [95000, 81250]),
    ]


def test_format_2_opens_whole(ask):
    kept, old = json.loads(ask(imported(BACKUPS[2]))["texts"]["first"]), json.loads(BACKUPS[2])
    assert all(kept[name] == old[name] for name in ("runs", "practice", "deals"))
    assert kept["days"] == {"2026-12": "24e"}


def test_format_3_opens_whole(ask):
    reply = ask(imported(BACKUPS[3]))
    for key, person in json.loads(BACKUPS[3])["people"].items():
        own = reply["ids"][key]
        assert json.loads(reply["texts"][own]) == person.pop("records")
        assert json.loads(reply["people"][own]) == person


@pytest.mark.parametrize("version", BACKUPS)
@pytest.mark.parametrize("name", ["", "Papa"])
def test_importing_twice_doubles_nothing(ask, version, name):
    ours = family(first=Person("cat", name, "a"), other=Person("bear", name * 2, "b", 1))
    once = ask(imported(BACKUPS[version], ours))
    twice = ask(imported(BACKUPS[version], once, chance="y"))
    assert (twice["people"], twice["texts"]) == (once["people"], once["texts"])


def test_nobody_here_is_renamed_and_a_newcomer_gets_a_free_animal(ask):
    ours = family(first=Person("cat", "Papa", "a"), other=Person("bear", "Oma", "b", 1))
    reply = ask(imported(BACKUP, ours))
    assert people_in(reply, "name", "animal") == [
        ("Papa", "cat"),
        ("Oma", "bear"),
        ("Өлзий", "rabbit"),
    ]
    assert [bool(view_of(ask, text)["tables"]) for text in reply["texts"].values()] == [0, 0, 1]


def test_somebody_is_known_by_token_or_by_name(ask):
    ours = family(a=Person("owl", "Renamed", "t-mia"), b=Person("fox", " ӨЛЗИЙ", "other", 1))
    reply = ask(imported(BACKUPS[3], ours))
    assert (reply["ids"]["first"], reply["ids"]["p1"]) == ("a", "b")
    assert people_in(reply, "name", "animal")[:2] == [("Renamed", "owl"), (" ӨЛЗИЙ", "fox")]


def test_two_devices_cats_are_two_people(ask):
    ours = family(first=Person("rabbit", "", "another", taught=True))
    reply = ask(imported(BACKUPS[3], ours))
    assert (people_in(reply, "token")[0], len(reply["people"])) == (("another",), 4)
    assert reply["animals"][reply["ids"]["p2"]] == "rabbit" != people_in(reply, "animal")[3][0]


def test_a_nameless_old_backup_goes_to_the_first_player(ask):
    ours = family(first=Person("owl", "Papa", "a"))
    assert ask(imported(BACKUP.replace("Өлзий", ""), ours))["ids"] == {"first": "first"}


def test_a_thirteenth_player_is_refused(ask):
    full = family(**{animal: Person(animal, animal, animal) for animal in ANIMALS})
    assert ask(imported(BACKUP, full))["problem"]["code"] == "too-many-people"


def test_an_impossible_run_that_was_once_taken_in_displaces_no_record(ask):
    stored = BACKUP.replace('"solved": 5', '"solved": 99', 1)
    assert view_of(ask, stored)["tables"][1]["history"] == [81250]


def test_twelve_players_with_three_years_behind_them_are_stored_whole_in_under_a_megabyte():
    entries = stored_family(12, 360, 3 * 366, date(2031, 4, 5))
    assert write_records(read_records(entries["records"])) == entries["records"]
    assert 2 * sum(len(f"ubongo:/ubongo/:{key}{text}") for key, text in entries.items()) < 1_000_000


@pytest.mark.parametrize(
    ("version", "old", "new", "code"),
    [
        (1, '"format": 1', '"format": 4', "newer-records"),
        (1, '"format": 1,', "", "not-a-backup"),
        (1, "{", "", "not-a-backup"),
        (1, '"2026-12-01"', '"2026-13-01"', "bad-backup-records"),
        (1, '"solved": 7', '"solved": -7', "bad-backup-records"),
        (1, '"level": "hard"', '"level": "mad"', "bad-backup-records"),
        (1, '"practice": 7', '"practice": 70', "bad-backup-records"),
        (1, '"daily": [', '"daily": [3, ', "bad-backup-records"),
        (1, '"solved": 5', '"solved": 99', "impossible-run"),
        (1, "300000", "1000", "impossible-run"),
        (1, '"settings"', '"other"', "bad-backup-settings"),
        (1, '"table"', '"chess"', "bad-backup-settings"),
        (1, '"players": [', '"players": [{}, {}, {},', "bad-backup-settings"),
        pytest.param(1, "{", "{" + " " * 6_000_000, "huge-backup", id="huge"),
        (3, '"rabbit"', '"dragon"', "bad-backup-records"),
        (3, "24e*", "32e*", "bad-backup-records"),
        (3, "24e*", "24x*", "bad-backup-records"),
        (3, " 2e", " 361e", "bad-backup-records"),
        (3, '"solved": 5', '"solved": 99', "impossible-run"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(ask, version, old, new, code):
    reply = ask(imported(BACKUPS[version].replace(old, new, 1)))
    assert (list(reply), reply["problem"]["code"]) == (["problem"], code)
