"""What a run says of itself when its puzzles have been met before, or one is skipped."""

from itertools import count

import pytest

from playing import parameters_of, start_request, whole_game
from ubongo.game.players.days import Day
from ubongo.storage.records import read_records

GAMES = count()
TODAY = "2031-04-05"
DAILY = {"mode": "solo", "daily": TODAY}
ONE_PUZZLE = {"mode": "solo", "puzzle": "I2-L3_xxx.xxo"}
CHALLENGES = [
    ONE_PUZZLE,
    DAILY,
    {"mode": "solo", "puzzles": "5", "level": "kids"},
    {"mode": "solo", "grow": "expert"},
    {"mode": "solo", "set": "I2-L3_xxx.xxo,I2-I2_xx.xx"},
    {"mode": "solo", "classroom": "I2-L3_xxx.xxo"},
]


def do(ask, name, **parts):
    return ask({"op": "command", "command": {"do": name, **parts}})


def record(ask, records="", today=TODAY):
    return ask({"op": "record", "seat": 0, "records": records, "today": today})["texts"]["first"]


def play(ask, records="", today=TODAY, **parameters):
    """Play a new game to its end, and return its first view and its last."""
    _, *moves = whole_game(**parameters)
    start = start_request(parameters_of(**parameters), records)
    first = ask({**start, "nonce": f"game-{next(GAMES)}", "today": today})
    *_, last = map(ask, moves)
    return first["view"], last["view"]


def streak_and_day_to_make_up(ask, records):
    view = ask({"op": "records", "records": records, "today": TODAY, "level": "easy"})["records"]
    return view["standings"]["daily"][0]["count"], view["make_up"]


@pytest.mark.parametrize("challenge", [*CHALLENGES, {"mode": "solo", "journey": "3"}])
def test_a_lost_challenge_is_not_won_by_opening_its_link_again(ask, challenge):
    first, last = play(ask, **challenge, beat=1)
    assert (first["caution"], last["verdict"]) == (None, "lost")
    records = record(ask)
    first, second = play(ask, records, **challenge, beat=99_000)
    assert first["caution"]
    assert (second["verdict"], second["result"]) == ("rehearsed", None)
    assert not any("beat" in outcome["challenge"] for outcome in second["review"])
    assert "beat" not in last["again"]


@pytest.mark.parametrize("challenge", CHALLENGES)
def test_a_puzzle_whose_solution_the_review_has_shown_wins_no_challenge(ask, challenge):
    outcome = play(ask, **challenge, beat=1)[1]["review"][0]
    records = record(ask)
    first, last = play(ask, records, **outcome["replay"])
    assert (first["caution"], last["verdict"]) == (None, None)
    first, last = play(ask, records, **outcome["challenge"])
    assert (first["caution"]["words"], last["verdict"]) == ("verdict.rehearsed", "rehearsed")


@pytest.mark.parametrize("challenge", CHALLENGES)
def test_a_challenge_that_waited_in_a_second_window_is_voided_by_the_records(ask, challenge):
    def is_voided(records):
        reply = ask({"op": "record", "seat": 0, "records": records, "today": TODAY})
        return any(badge["voids_verdict"] for badge in reply["earned"])

    play(ask, **challenge, beat=1)
    assert not is_voided("")
    lost = record(ask)
    play(ask, "", **challenge, beat=99_000)  # it was opened while the records were still empty
    assert is_voided(lost)


def test_a_day_lost_to_the_date_line_is_made_up_on_the_next(ask):
    records = ""
    for day in ("2031-04-03", TODAY):
        play(ask, records, day, mode="solo", daily=day, tier="small")
        records = record(ask, records, day)
    assert streak_and_day_to_make_up(ask, records) == (1, "2031-04-04")
    first, _ = play(ask, records, mode="solo", daily="2031-04-04", tier="small")
    assert first["caution"] is None
    assert streak_and_day_to_make_up(ask, record(ask, records)) == (3, None)


def test_a_day_that_a_wrong_clock_made_late_is_mended_and_keeps_its_result(ask):
    first, _ = play(ask, today="2032-01-01", **DAILY)
    assert first["caution"]["words"] == "daily.too-late"
    late = record(ask, today="2032-01-01")
    assert streak_and_day_to_make_up(ask, late)[0] == 0
    first, last = play(ask, late, **DAILY, beat=99_000)
    assert (first["caution"]["words"], last["verdict"]) == ("daily.for-the-streak", "rehearsed")
    assert list(read_records(record(ask, late)).daily.values()) == [Day(3, 5000, late=False)]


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
        ({**ONE_PUZZLE, "beat": "9"}, "verdict.skipped"),
        ({"mode": "solo", "beat": "9"}, None),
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
    assert view["rung"] == {"level": rung[0], "number": rung[1], "of": 5, "height": start}
