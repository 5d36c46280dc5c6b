"""Saved games go into a backup, and come out as the same people's games."""

import json

import pytest

from imports import Device, released_storage
from ubongo.game.players.person import Person
from ubongo.storage import saves

TEAM, MIA = "14cx0ef1nhr4n2", "p1c7x7cyy63xn9"


@pytest.fixture
def tablet():
    """Mia and the bear are in round 2 of a team match. The bear has no name and no result."""
    stored, device = released_storage("918beff"), Device()
    wanted = (f"game:{TEAM}", f"save:{TEAM}", "person:")
    device.stored = {key: text for key, text in stored.items() if key.startswith(wanted)}
    return device


def games_on(device):
    return [saves.restore(text)[0].state for key, text in device.stored.items() if "save:" in key]


def play_on(device, *commands):
    (key,) = (key for key in device.stored if key.startswith("save:"))
    device.stored[key] += "".join(f"\n{json.dumps(command)}" for command in commands)


def stow(pose):
    return {"do": "stow", "at": 900, "seat": 1, "tile": 0, "pose": pose}


def test_a_match_arrives_once_with_its_players_under_their_ids_here(tablet):
    phone = Device(first=Person("owl", "Papa", "t-papa"))
    assert phone.arrivals(tablet.export(), "choice") == ["out", "new", "new"]
    reply = phone.take(tablet.export())
    (match,), (original,) = games_on(phone), games_on(tablet)
    people = [reply["ids"][MIA], reply["ids"]["starter1"]]
    assert [player.person for player in match.settings.players] == people
    assert json.loads(reply["games"][0]["label"])["parameters"]["people"] == ",".join(people)
    assert json.loads(reply["games"][0]["label"])["owners"] == [each for each in people if each]
    assert (match.history, match.attempts) == (original.history, original.attempts)
    assert phone.take(tablet.export())["games"] == []


def test_whoever_is_left_out_plays_on_as_a_guest_and_a_game_of_nobodys_stays_behind(tablet):
    phone = Device()
    phone.take(tablet.export(), starter1="out")
    assert [bool(player.person) for player in games_on(phone)[0].settings.players] == [True, False]
    assert Device().take(tablet.export(), **{MIA: "out", "starter1": "out"})["games"] == []


def test_a_game_that_was_played_on_elsewhere_replaces_its_copy_and_an_older_one_does_not(tablet):
    phone, older = Device(), tablet.export()
    phone.take(older)
    play_on(phone, stow(1))
    assert phone.take(older)["games"] == []
    assert [game["id"] for game in tablet.take(phone.export())["games"]] == [TEAM]
    assert games_on(tablet)[0].attempts[1].poses[0] == 1


def test_copies_that_were_both_played_on_are_both_kept(tablet):
    phone = Device()
    phone.take(tablet.export())
    play_on(phone, stow(1))
    play_on(tablet, stow(2))
    tablet.take(phone.export())
    assert [match.attempts[1].poses[0] for match in games_on(tablet)] == [2, 1]


@pytest.mark.parametrize(
    ("save", "code"), [("{oops", "bad-backup-games"), ('{"format":99}', "newer-backup")]
)
def test_a_game_that_cannot_be_read_is_not_exported_and_is_refused_in_a_file(tablet, save, code):
    backup = json.loads(tablet.export())
    backup["games"][0]["save"] = tablet.stored[f"save:{TEAM}"] = save
    assert Device().ask("preview", json.dumps(backup))["problem"]["code"] == code
    assert json.loads(tablet.export())["games"] == []
