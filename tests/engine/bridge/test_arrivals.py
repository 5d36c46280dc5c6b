"""Who in a backup becomes whom here."""

import json
from random import Random

import pytest

from families import backup_of
from imports import BACKUPS, FIXTURES, OLDER_PARTS, Device
from ubongo.game.players.person import ANIMALS, Person
from ubongo.game.players.records import Claim, Records

PLAYED = Records(matches={"ours": True})
TAPPED = Records(deals={"seen": Claim("game")})


def file_of(**people):
    return backup_of(Device(**people).stored)


def wins(device):
    people = device.people("name", "animal", "records")
    return [(name, animal, records and records["won"]) for name, animal, records in people]


def test_nobody_here_is_renamed_and_a_newcomer_gets_a_free_animal():
    device = Device(first=Person("cat", "Papa", "a"), other=Person("bear", "Oma", "b", 1))
    assert device.arrivals(BACKUPS[1], "animal") == ["rabbit"]
    device.take(BACKUPS[1])
    assert wins(device) == [("Papa", "cat", None), ("Oma", "bear", None), ("Өлзий", "rabbit", "")]


def test_somebody_is_known_by_their_token_whatever_they_are_called():
    device = Device(a=Person("fox", "Renamed", "t-mia"))
    assert device.take(BACKUPS[3])["ids"]["first"] == "a"
    assert wins(device)[0] == ("Renamed", "fox", "1a2b3c4d")


@pytest.mark.parametrize("version", [1, 3])
def test_two_people_of_one_name_stay_two_unless_that_is_corrected(version):
    ours = (Person("fox", " ӨЛЗИЙ", "ours"), PLAYED)
    apart, together, file = Device(a=ours), Device(a=ours), BACKUPS[version]
    key = "first" if version == 1 else "p1"
    assert "a" in apart.arrivals(file, "lookalike")
    assert "a" not in apart.take(file)["ids"].values()
    assert wins(apart)[0] == (" ӨЛЗИЙ", "fox", "ours")
    assert not any(
        apart.arrivals(file, "lookalike") + together.arrivals(file, "lookalike", **{key: "a"})
    )
    assert together.take(file, **{key: "a"})["ids"][key] == "a"
    assert together.read("records:a") != apart.read("records:a")
    assert len(together.people()) == len(apart.people()) - 1


def test_an_answer_holds_for_later_files_until_it_is_taken_back():
    device = Device(a=(Person("fox", "Mia", "ours"), PLAYED))
    device.take(BACKUPS[3], first="a")
    assert device.read("aliases") == json.loads((FIXTURES / "aliases-1.json").read_bytes())
    assert device.arrivals(BACKUPS[OLDER_PARTS], "choice")[0] == "a"
    own = device.take(BACKUPS[OLDER_PARTS], first="new")["ids"]["first"]
    assert device.arrivals(BACKUPS[3], "choice")[0] == own != "a"


def test_an_old_backup_of_this_device_is_known_by_its_results():
    device = Device(first=Person("cat", "Papa", "a"), other=Person("owl", "Renamed", "b", 1))
    device.stored["records:other"] = BACKUPS[1]
    assert device.arrivals(BACKUPS[1], "choice") == ["other"]


def test_a_nameless_old_backup_goes_to_the_first_player():
    device = Device(first=Person("owl", "Papa", "a"))
    assert device.take(BACKUPS[1].replace("Өлзий", ""))["ids"] == {"first": "first"}


def test_two_devices_cats_are_two_people_and_nobody_else_changes_animal():
    device = Device(first=(Person("cat", "", "a"), PLAYED), other=Person("bear", "", "b", 1))
    file = file_of(
        first=(Person("cat", "", "c"), Records(matches={"cat": True})),
        p1=(Person("bear", "", "d", 1), Records(matches={"bear": True})),
        p2=Person("rabbit", "", "e", 2),
    )
    assert device.arrivals(file, "lookalike") == ["first", None, None]
    device.take(file)
    assert wins(device) == [
        ("", "cat", "ours"),
        ("", "frog", "cat"),
        ("", "bear", "bear"),
        ("", "rabbit", None),
    ]


def test_a_browser_that_was_only_tapped_on_takes_the_family_as_it_is():
    device = Device(
        first=(Person("cat", "", "a", taught=True, level="hard"), TAPPED),
        starter1=Person("bear", "", "b", 1, left_handed=True),
    )
    device.busy = ["first"]
    file = file_of(
        first=(Person("cat", "", "c", level="kids"), PLAYED),
        starter1=(Person("bear", "Ben", "d", 1), Records(matches={"bear": True})),
        p2=Person("rabbit", "", "e", 2),
    )
    device.take(file)
    assert wins(device) == [("", "cat", "ours"), ("Ben", "bear", "bear"), ("", "rabbit", None)]
    assert device.people("id", "level", "taught", "left_handed")[:2] == [
        ("first", "kids", True, False),
        ("starter1", "easy", False, True),
    ]


@pytest.mark.parametrize("chosen", [Person("fox"), Person("cat", level="kids")])
def test_a_chosen_player_without_results_is_not_taken_for_a_default_player(chosen):
    mia = (Person("owl", "Mia", "a"), PLAYED)
    here, there = Device(first=chosen), Device(first=mia)
    here.take(file_of(first=mia))
    there.take(file_of(first=chosen))
    assert set(here.people("animal")) == set(there.people("animal")) == {(chosen.animal,), ("owl",)}


def test_a_saved_game_does_not_pass_to_another_animal():
    device = Device()
    device.busy = ["first"]
    device.take(BACKUPS[3])
    assert device.people("animal") == [("cat",), ("owl",), ("lion",), ("rabbit",)]


def test_an_empty_animal_is_added_only_as_itself_or_when_asked_for():
    device = Device(first=(Person("rabbit", "", "a"), PLAYED))
    file = file_of(p0=Person("cat", "", "b"), p1=Person("rabbit", "", "c", 2))
    assert device.take(file)["changes"] == {}
    assert device.arrivals(file, "animal", p0="new", p1="new") == ["cat", "bear"]


def test_a_thirteenth_is_left_out_until_there_is_room_or_somebody_to_join():
    device = Device(**{each: Person(each, each, each, n) for n, each in enumerate(ANIMALS[:11])})
    file = BACKUPS[3]
    assert device.arrivals(file, "choice") == ["new", "out", "out"]
    assert device.arrivals(file, "has_room") == [True, False, False]
    assert device.arrivals(file, "is_crowded_out", p2="out") == [False, True, False]
    assert device.arrivals(file, "choice", first="out") == ["out", "new", "out"]
    device.take(file, first="fox")
    assert wins(device)[6] == ("fox", "fox", "1a2b3c4d")
    assert wins(device)[11:] == [("Өлзий", "hippo", "77f0e1")]


def test_a_choice_of_somebody_who_has_gone_is_no_choice():
    assert Device().arrivals(BACKUPS[1], "choice", first="gone") == ["new"]


def random_family(random, side):
    people = {}
    for order, animal in enumerate(random.sample(ANIMALS, random.randint(1, 12))):
        token = random.choice([side, side, "both"]) + str(order)
        person = Person(animal, random.choice(["", "", "Mia", "Ben"]), token, order)
        records = random.choice([None, TAPPED, Records(matches={f"{side}{order}": True})])
        people[f"p{order}"] = (person, records)
    return people


@pytest.mark.parametrize("seed", range(60))
def test_any_import_does_what_it_shows_and_takes_nothing_from_anybody(seed):
    random = Random(seed)
    ours, theirs = random_family(random, "ours"), random_family(random, "theirs")
    device, file = Device(**ours), file_of(**theirs)
    device.busy = random.sample(list(ours), 1)
    chosen = {key: random.choice(["new", "out", *ours]) for key in theirs if random.random() < 0.3}
    reply = device.take(file, **chosen)
    after = {own: rest for own, *rest in device.people("id", "name", "animal", "records")}
    for members in ("animal", "order"):
        assert len(set(device.people(members))) == len(after) <= 12
    for own, (person, records) in ours.items():
        if person.name or (records and records.matches):
            assert after[own][:2] == [person.name, person.animal]
        assert all(game in after[own][2]["won"] for game in (records or TAPPED).matches)
    for each in reply["preview"]["arrivals"]:
        own, (_, records) = reply["ids"].get(each["person"]["id"]), theirs[each["person"]["id"]]
        assert (own is None) == (each["choice"] == "out")
        assert each["choice"] in ("new", "out", own)
        if own:
            assert each["animal"] in (None, after[own][1])
            assert all(game in after[own][2]["won"] for game in (records or TAPPED).matches)
    left_out = dict.fromkeys(theirs.keys() - reply["ids"].keys(), "out")
    assert device.take(file, **left_out)["changes"] == {}
