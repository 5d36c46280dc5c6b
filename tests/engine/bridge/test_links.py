"""Links that have been handed out must keep their meaning. Never change the pinned values."""

from urllib.parse import parse_qsl

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playing import advance, host_for, solve, start_request, whole_game
from seeded import seeded
from ubongo.bridge.requests import Requests
from ubongo.bridge.solo_view import solo_view
from ubongo.game.commands import GiveUp, Stop
from ubongo.game.host import Host
from ubongo.game.match.state import MatchSettings
from ubongo.game.refusal import Refusal
from ubongo.game.solo.run import SoloSettings
from ubongo.storage.parameters import read_settings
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


def first_puzzles(parameters):
    host = Host(read_settings(parameters))
    advance(host)
    for _ in range(3):
        if host.state.running:
            host.submit(GiveUp(0))
        if host.state.phase == "showing":
            advance(host)
    return [to_code(outcome.puzzle) for outcome in host.state.outcomes]


@pytest.mark.parametrize(("query", "puzzles"), PINNED.items())
def test_a_pinned_link_deals_the_same_puzzles(query, puzzles):
    assert first_puzzles(dict(parse_qsl(query))) == puzzles


def test_a_challenge_leads_to_the_same_puzzles_and_holds_the_result():
    host = host_for(mode="solo", puzzles=5, seed="ü &")
    for time in (1000, 4000, 16_000, 1000, 1000):
        solve(host, at=advance(host).clock + time)
    view = solo_view(advance(host))
    played = [to_code(outcome.puzzle) for outcome in host.state.outcomes]
    challenge = view["challenge"]["parameters"]
    assert (challenge["beat"], challenge["generator"]) == ("23000", "1")
    assert first_puzzles(challenge) == played[:3]
    # Four times the median is not slow, if it is only four seconds.
    assert [each["slow"] for each in view["review"]] == [False, False, True, False, False]
    assert view["review"][2]["challenge"] == {"mode": "solo", "puzzle": played[2], "beat": "16000"}


def test_slow_goes_by_the_true_median():
    host = host_for(mode="solo", practice=0)
    for time in (2100, 17_300):
        solve(host, at=advance(host).clock + time)
    host.submit(Stop(advance(host).clock))
    assert [each["slow"] for each in solo_view(host.state)["review"]] == [False, True, False]


def test_both_generators_deal_alike_and_a_game_keeps_the_one_that_it_began_with(ask):
    for query, puzzles in PINNED.items():
        parameters = dict(parse_qsl(query.replace("&generator=1", "")))
        assert first_puzzles(ask(start_request(parameters))["parameters"]) == puzzles

    new = ask(start_request({"mode": "solo", "puzzles": "5"}))["parameters"]
    assert new["generator"] == "2"
    assert first_puzzles(new) == first_puzzles({**new, "generator": "1"})
    for generator in "12":
        host = Host(read_settings({**new, "generator": generator}))
        while advance(host).phase == "solving":
            solve(host, at=host.state.clock + 1)
        assert solo_view(host.state)["challenge"]["parameters"]["generator"] == generator


@pytest.mark.parametrize(
    ("query", "again"),
    [
        ("mode=hotseat&players=A&level=kids&seed=1", "mode=hotseat&players=A&level=kids"),
        ("mode=solo&puzzles=5&level=kids", "mode=solo&puzzles=5&level=kids"),
        ("mode=solo&puzzles=5&seed=1&beat=9", "mode=solo&puzzles=5"),
        ("mode=solo&daily=2031-04-01", "mode=solo&daily=2031-04-01"),
    ],
)
def test_again_is_the_same_game_with_new_boards_and_no_result_to_beat(ask, query, again):
    parameters = dict(parse_qsl(query))
    requests = list(whole_game(**{"seed": "chance", **parameters}))
    *_, last = map(ask, [start_request(parameters), *requests[1:]])
    who = {"people": "first"} if "solo" in query else {"people": "", "owner": "first"}
    assert last["view"]["again"] == dict(parse_qsl(again)) | who
    assert ask(start_request(last["view"]["again"]))["parameters"].get("daily") == parameters.get(
        "daily"
    )


@pytest.mark.parametrize(
    ("code", "fault", "details"),
    [
        ("", "unreadable", ""),
        ("_xx", "no-tiles", ""),
        ("I2_oo", "no-cells", ""),
        ("I2_x<x", "stray-mark", "<"),
        ("Q9_xx", "unknown-tile", "Q9"),
        ("xox_xox", "broken-tile", "#.#"),
        ("I2_" + "x" * 21, "too-large", "12 20 12 6"),
        ("I2_xxx", "areas", "2 3"),
        ("O4_xxxx", "misfit", "O4"),
        ("I2-I2_xxxox", "bare-cell", "1 5"),
        ("I2-I2_xxx.oxo", "chessboard", ""),
        ("L3-I3_xxx.xxx", "no-solution", ""),
    ],
)
def test_a_puzzle_that_cannot_be_played_is_refused_with_a_reason(code, fault, details):
    with pytest.raises(Refusal) as refusal:
        Requests().check({"mode": "solo", "puzzle": code})
    no = refusal.value
    assert (no.code, no.value.split()) == ("bad-puzzle", [fault, *details.split()])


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


@seeded(600)
@given(st.dictionaries(st.sampled_from(NAMES.split()), VALUES, max_size=3))
def test_any_link_gives_settings_or_names_its_bad_parameter(parameters):
    try:
        outcome = read_settings(parameters)
    except Refusal as refusal:
        outcome = refusal.name
    assert isinstance(outcome, MatchSettings | SoloSettings) or outcome in parameters
