"""Links that have been handed out must keep their meaning. Never change the pinned values."""

from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playing import advance, host_for, solve
from ubongo.bridge.address import read_settings
from ubongo.bridge.solo_view import solo_view
from ubongo.game.commands import GiveUp
from ubongo.game.host import Host
from ubongo.game.refusal import Refusal
from ubongo.game.settings import MatchSettings, SoloSettings
from ubongo.tiling.notation import to_code

PINNED = {
    "mode=solo&puzzles=5&level=easy&seed=class+3b&generator=1&beat=81250": [
        "L5-T4-I3_oxxxx.xxxxx.ooxxx",
        "Y5-L4-I3_xxxoo.xxxxo.xxxxx",
        "L5-I4-I3_ooxxx.xxxxx.xxxxo",
    ],
    "mode=solo&minutes=10&level=expert&seed=%D2%AF%D0%B3&generator=1&beat=7": [
        "P5-Y5-S4-T4-L3_ooxxxo.oxxxxo.xxxxxo.oxxxxo.oxxxxx",
        "P5-Y5-O4-I3-L3_oxxxxo.oxxxxx.xxxxxx.xxxxoo.ooxooo",
        "P5-Y5-I4-T4-L3_ooxxoo.xxxxxx.oxxxxx.oxxxxo.xxxxoo",
    ],
    "mode=solo&puzzles=20&level=kids&seed=1": [
        "Z5-S4_oxxx.xxxo.xxxo",
        "Z5-I3_ooxx.xxxx.xoox",
        "L4-S4_oxxo.xxxo.xoxx",
    ],
    "mode=solo&daily=2027-01-01&generator=1": [
        "Z5-L3_xxxo.xxxo.ooxx",
        "L5-O4-I3_oxxx.xxxx.oxxx.oxxo",
        "L5-P5-L4-I3_oxxoo.xxxxx.xxxxx.xxxxx",
    ],
    "mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx": ["L5-I3-P5_xxoo.xxxx.xxxo.xxxx"],
}


def first_puzzles(address):
    host = Host(read_settings(address))
    advance(host)
    for _ in range(3):
        if host.state.running:
            host.submit(GiveUp(0))
    return [to_code(outcome.puzzle) for outcome in host.state.outcomes]


@pytest.mark.parametrize(("query", "puzzles"), PINNED.items())
def test_a_pinned_link_deals_the_same_puzzles(query, puzzles):
    assert first_puzzles(dict(parse_qsl(query))) == puzzles


def test_a_challenge_leads_to_the_same_puzzles_and_holds_the_result():
    host = host_for(mode="solo", puzzles=5, seed="ü &")
    for time in (1000, 1000, 4000, 1000, 1000):
        solve(host, at=advance(host).clock + time)
    view = solo_view(advance(host))
    played = [to_code(outcome.puzzle) for outcome in host.state.outcomes]
    assert (view["challenge"]["beat"], view["challenge"]["generator"]) == ("8000", "1")
    assert first_puzzles(view["challenge"]) == played[:3]
    assert [each["slow"] for each in view["review"]] == [False, False, True, False, False]
    assert view["review"][2]["challenge"] == {"mode": "solo", "puzzle": played[2], "beat": "4000"}


@pytest.mark.parametrize("code", ["", "I2_xxx", "O4_xxxx", "Q9_xx", "I2_x<x"])
def test_a_puzzle_that_cannot_be_played_is_refused_with_a_reason(code):
    with pytest.raises(Refusal) as refusal:
        read_settings({"mode": "solo", "puzzle": code})
    assert refusal.value.code == "bad-puzzle"
    assert len(refusal.value.value) > 10


NAMES = (
    "mode players level scoring seconds minutes puzzles daily practice puzzle beat seed generator"
)
PIECES = [
    "solo",
    "table",
    "easy",
    "bot:",
    "5",
    "0",
    "-",
    ",",
    "2031-04-05",
    "I2",
    "_",
    "x",
    ".",
    "²",
]
VALUES = st.text(max_size=8) | st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@settings(derandomize=True, max_examples=600, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(NAMES.split()), VALUES, max_size=3))
def test_any_link_gives_settings_or_names_its_bad_parameter(address):
    try:
        outcome = read_settings(address)
    except Refusal as refusal:
        outcome = refusal.name
    assert isinstance(outcome, MatchSettings | SoloSettings) or outcome in address
