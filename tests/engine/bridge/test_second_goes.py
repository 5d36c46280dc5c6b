"""What a run says of itself when its puzzles have been met before, or one is skipped."""

import pytest

from playing import parameters_of, start_request, whole_game

TODAY = "2031-04-05"
DAILY = {"mode": "solo", "daily": TODAY}


def do(ask, name, **parts):
    return ask({"op": "command", "command": {"do": name, **parts}})


def record(ask, records=""):
    return ask({"op": "record", "seat": 0, "records": records, "today": TODAY})["texts"]["first"]


def play(ask, records="", **parameters):
    """Gives the first view and the last."""
    _, *moves = whole_game(**parameters)
    first = ask({**start_request(parameters_of(**parameters), records), "chance": "later"})
    *_, last = map(ask, moves)
    return first["view"], last["view"]


def test_a_first_go_at_a_day_wins_its_challenge(ask):
    first, last = play(ask, **DAILY, beat=99_000)
    assert (first["caution"], last["verdict"], last["result"]) == (None, "won", 5000)


def test_a_day_that_is_done_says_so_first_and_has_no_time_to_compare(ask):
    play(ask, **DAILY)
    first, last = play(ask, record(ask), **DAILY, beat=99_000)
    assert (first["caution"]["words"], last["verdict"]) == ("daily.counted", "rehearsed")
    assert "beat" not in last["challenge"]["parameters"]
    assert "past" not in last["again"]


def test_so_does_a_day_that_was_only_looked_at(ask):
    ask(start_request(DAILY))
    do(ask, "next")
    first, last = play(ask, record(ask), **DAILY, beat=99_000)
    assert (first["caution"]["words"], last["verdict"]) == ("daily.seen", "rehearsed")


def test_it_is_the_records_of_whoever_the_link_names_that_count(ask):
    play(ask, **DAILY)
    done = record(ask)
    for records, is_told in [({"first": done}, False), ({"second": done}, True)]:
        view = ask({**start_request({**DAILY, "players": "Mia"}), "records": records})["view"]
        assert bool(view["caution"]) == is_told


def test_a_day_to_come_says_so_first(ask):
    view = ask(start_request({"mode": "solo", "daily": "2031-04-07"}))["view"]
    assert (view["caution"]["words"], view["cost_of_a_skip"]) == ("daily.future", None)


@pytest.mark.parametrize(
    ("parameters", "cost"),
    [
        (DAILY, "daily.skipped"),
        ({"mode": "solo", "beat": "9"}, "verdict.void"),
        ({"mode": "solo"}, None),
    ],
)
def test_only_a_skip_that_spoils_something_is_asked_about(ask, parameters, cost):
    view = ask(start_request({**parameters, "level": "kids"}))["view"]
    while not view["running"]:
        view = do(ask, "next")["view"]
    paused = do(ask, "pause", at=5)["view"]
    assert (view["cost_of_a_skip"], "skip" in paused["actions"]) == (cost, bool(cost))
    do(ask, "next")
    assert do(ask, "give-up", at=5)["view"]["cost_of_a_skip"] is None


def test_a_friends_link_brings_its_time_to_a_day_that_is_half_done(ask):
    lines, requests = [], list(whole_game(**DAILY))
    for reply in map(ask, requests[:9]):
        lines += [reply["save"]] if "save" in reply else reply["log"]
    again = {"op": "restore", "save": "\n".join(lines), "clock": 0, "unanswered": []}
    assert ask({**again, "link": {**DAILY, "beat": "soon"}})["problem"]["code"] == "bad-setting"
    opened = ask({**again, "link": {**DAILY, "beat": "99000"}})
    assert ask({**again, "save": opened["save"], "link": {}})["view"]["beat"] == 99_000
    do(ask, "next")
    *_, last = map(ask, requests[9:])
    assert (last["view"]["verdict"], last["view"]["result"]) == ("won", 5000)


@pytest.mark.parametrize(("start", "rung"), [(0, ("kids", 1)), (9, ("easy", 5)), (10, ("hard", 1))])
def test_practice_shows_its_rung(ask, start, rung):
    view = ask(start_request({"mode": "solo", "practice": str(start)}))["view"]
    assert view["rung"] == {"level": rung[0], "number": rung[1], "of": 5}
