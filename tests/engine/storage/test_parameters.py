from urllib.parse import parse_qsl

import pytest

from ubongo.game.match.contests.gems import ForGems
from ubongo.game.match.modes.hotseat import Hotseat
from ubongo.game.match.state import MatchSettings
from ubongo.game.refusal import Refusal
from ubongo.game.scoring.classic import Classic
from ubongo.game.settings import Player
from ubongo.game.solo.forms.minutes import Minutes
from ubongo.game.solo.run import SoloSettings
from ubongo.storage.parameters import read_settings, read_setup, write_parameters


def test_defaults():
    two = (Player("", "easy", 60),) * 2
    assert read_settings({}) == MatchSettings(
        mode=Hotseat, contest=ForGems, players=two, scoring=Classic
    )
    assert read_settings({"mode": "solo"}) == SoloSettings(
        player=Player("", person="first"), form=Minutes(5)
    )


def test_values_as_people_type_them():
    parameters = {"mode": "Table", "players": " Өлзий , BOT:hard", "level": "kids, Expert"}
    assert read_settings({**parameters, "seconds": "0,600"}).players == (
        Player("Өлзий", "kids", 0),
        Player("", "expert", 600, "hard"),
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("mode", "chess"), ("mode", ""), ("scoring", "luck"), ("generator", "99")],
        *[("players", "A,B,C,D,E"), ("players", ""), ("players", "A,,B"), ("players", "bot:x")],
        *[("level", "insane"), ("level", "easy,easy,easy")],
        *[("seconds", "4"), ("seconds", "601"), ("seconds", "-5"), ("seconds", "1e2")],
        *[("start", "17"), ("start", "-17"), ("start", "1.5"), ("start", ""), ("start", "1,2,3")],
        *[("minutes", "7"), ("puzzles", "five")],
    ],
)
def test_a_bad_value_is_named(name, value):
    with pytest.raises(Refusal) as refusal:
        read_settings({name: value})
    assert vars(refusal.value) == {"code": "bad-setting", "name": name, "value": value}


@pytest.mark.parametrize(("name", "length"), [("players", 61), ("players", 10_000), ("seed", 1001)])
def test_a_long_value_is_refused_and_not_quoted_whole(name, length):
    with pytest.raises(Refusal) as refusal:
        read_settings({name: "x" * length})
    assert vars(refusal.value) == {"code": "too-long", "name": name, "value": "x" * 40 + "…"}


def test_a_run_has_one_form():
    with pytest.raises(Refusal, match="clashing-settings minutes puzzles"):
        read_settings({"mode": "solo", "minutes": "5", "puzzles": "5"})


@pytest.mark.parametrize(
    "query",
    [
        "",
        "mode=Table&players=A, bot:hard&level=KIDS&seed=&gentle=&start=1,-1&people=,&owner=first",
        "mode=devices&contest=team&watching=1&strength=0&generator=2&game=x&begun=2031-04-05",
        "mode=solo&puzzles=5&twist=mixed&beat=0&gentle=islands,spare&unmet=spare&past=seen",
    ],
)
def test_parameters_are_written_back_as_they_were_read(query):
    parameters = dict(parse_qsl(query, keep_blank_values=True))
    assert write_parameters(read_setup(parameters)) == parameters
