"""Whose game a link is, what the released menu becomes, and the calendar and the map."""

import json
from datetime import date
from pathlib import Path

import pytest

from families import stored_family
from playing import start_request, whole_game
from ubongo.dealing.journey import stop

SETTINGS = (Path(__file__).parents[2] / "fixtures" / "settings-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("parameters", "people"),
    [
        ({"mode": "solo"}, ["first"]),
        ({"mode": "solo", "players": " mia"}, ["second"]),
        ({"mode": "solo", "players": "Ann"}, ["pchance"]),
        ({"mode": "solo", "people": "second"}, ["second"]),
        ({"mode": "table"}, ["first", ""]),
        ({"mode": "table", "players": "bot:easy,Mia,Mia,Cat"}, ["", "second", "", "first"]),
    ],
)
def test_a_link_plays_as_the_current_player_or_the_one_that_it_names(ask, parameters, people):
    view = ask(start_request(parameters))["view"]
    assert [player["person"] for player in view["players"]] == people


def test_a_game_of_guests_is_kept_for_the_current_player(ask):
    assert ask(start_request({"mode": "table", "players": "A,B"}))["parameters"]["owner"] == "first"
    full = {
        **start_request({"mode": "solo", "players": "Ann"}),
        "names": dict.fromkeys("abcdefghijkl", "x"),
    }
    assert ask(full)["parameters"].items() >= {"people": "", "owner": "first"}.items()


def test_the_released_menu_becomes_people(ask):
    old = json.loads(SETTINGS)
    old["menu"]["players"] += [{"bot": "hard", "level": "nonsense"}, {"name": "Ben", "seconds": 90}]
    reply = ask({"op": "upgrade", "settings": json.dumps(old)})
    mia, ben = map(json.loads, reply["people"].values())
    assert mia == {
        "format": 6,
        "speaks": None,
        "tier": "",
        "grid": "squares",
        "animal": "cat",
        "name": "Mia",
        "token": "",
        "order": 0,
        "level": "kids",
        "seconds": 0,
        "left_handed": True,
        "taught": True,
        "taught_blocks": False,
        "form": "puzzles",
        "length": 20,
        "solo_level": "expert",
        "twist": "none",
    }
    assert (ben["name"], ben["animal"], ben["seconds"]) == ("Ben", "rabbit", 90)
    settings = json.loads(reply["settings"])
    assert (settings["format"], settings["language"], settings["muted"]) == (6, "de", True)
    assert settings["together"]["seats"] == [
        {"person": "first"},
        {"bot": "hard", "level": "easy", "seconds": 60},
        {"person": "seat2"},
    ]


@pytest.mark.parametrize("menu", [None, 7, {"players": [{"bot": "easy"}]}, {"players": [3, []]}])
def test_any_released_menu_leaves_a_first_player(ask, menu):
    reply = ask({"op": "upgrade", "settings": json.dumps({"format": 1, "menu": menu})})
    assert "first" in reply["people"]


@pytest.mark.parametrize(
    ("old", "new"), [("table", "table"), ("solo", "hotseat"), ("devices", "hotseat")]
)
def test_a_released_menu_knows_only_the_modes_of_its_day(ask, old, new):
    reply = ask({"op": "upgrade", "settings": json.dumps({"format": 1, "menu": {"mode": old}})})
    assert json.loads(reply["settings"])["together"]["mode"] == new


def test_the_map_shows_the_solution_that_was_played(ask):
    *_, last = map(ask, whole_game(mode="solo", journey=200))
    assert last["view"]["again"]["journey"] == "203"
    text = ask({"op": "record", "seat": 0, "records": "", "today": "2031-04-05"})["texts"]["first"]
    land = ask({"op": "land", "records": text, "stop": 181})["land"]
    assert [each["number"] for each in land["stops"] if each["open"]] == [181, 200, 201, 202, 203]
    shown = land["stops"][19]["solution"]
    played = last["view"]["review"][0]["board"]["tiles"]
    assert [tile["cells"] for tile in shown] == [tile["left"]["cells"] for tile in played]
    assert {tuple(cell) for tile in shown for cell in tile["cells"]} == stop(200).puzzle.outline


def test_the_calendar_has_each_day_of_a_month_and_ends_today(ask):
    def month(within, today="2032-03-02"):
        return ask({"op": "month", "records": text, "within": within, "today": today})["month"]

    text = stored_family(1, 0, 3, date(2032, 3, 2))["records"]
    february, march = month("2032-02-11"), month("2032-03-01")
    assert [day["day"][-2:] for day in february["days"] if day["gem"]] == ["28", "29"]
    assert (february["earlier"], february["later"], march["later"]) == (
        "2032-01-31",
        "2032-03-01",
        None,
    )
    assert [day["open"] for day in march["days"]] == [True] * 2 + [False] * 29
    assert (month("0001-01-01")["earlier"], month("9999-12-31", "9999-12-31")["later"]) == (
        None,
        None,
    )
