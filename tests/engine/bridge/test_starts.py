"""A match that is evened out starts where the same company's last one ended."""

import json
from datetime import date

import pytest

from playing import advance, host_for, play_round, start_request, whole_game
from ubongo.game.host import next_deal
from ubongo.game.match.recording import with_match
from ubongo.game.players.records import KEPT_STARTS, Records, merged, with_start
from ubongo.storage import saves
from ubongo.storage.parameters import play_again_parameters, read_setup
from ubongo.storage.records import read_records, write_records

QUICK = {"mode": "table", "players": "Cat,Mia", "rounds": "3", "balance": "auto"}
TODAY = date(2031, 4, 5)


def finished(winner=0, **parameters):
    known = {"people": "first,second", "scoring": "no-luck", "generator": 2}
    host = host_for(**QUICK | known | parameters)
    for _ in range(3):
        play_round(host, {winner: 1000, 1 - winner: 2000})
    return advance(host)


@pytest.fixture(scope="module")
def records():
    return write_records(with_match(Records(), finished(), 0, TODAY))


@pytest.mark.parametrize(
    ("change", "start"),
    [
        ({}, "3,-3"),
        ({"players": "Mia,Cat", "mode": "hotseat", "rounds": "9"}, "-3,3"),
        ({"start": "0,1"}, "0,1"),
        ({"seed": "x"}, None),
        ({"balance": "off"}, None),
        ({"level": "easy,hard"}, None),
        ({"players": "Cat,Ben"}, None),
        ({"players": "Cat,bot:easy"}, None),
        ({"players": "Cat,Mia,Ben"}, None),
        ({"mode": "devices"}, None),
    ],
)
def test_a_new_match_takes_its_start_from_the_records(ask, records, change, start):
    opened = ask(start_request(QUICK | change, records))
    assert opened["parameters"].get("start") == start
    assert saves.restore(opened["save"])[1] == opened["parameters"]


def test_a_match_against_a_bot_is_remembered(ask):
    parameters = QUICK | {"players": "Cat,bot:easy"}
    *_, last = map(ask, whole_game(**parameters, generator=2))
    stored = ask({"op": "record", "seat": 0, "records": "", "today": "2031-04-05"})["texts"]
    opened = ask(start_request(parameters, stored["first"]))
    assert opened["parameters"]["start"] == last["view"]["again"]["start"] == "3,-3"


def test_play_again_carries_the_start_on_without_records(ask):
    guests = QUICK | {"players": "A,B", "people": ",", "start": "-1,1"}
    again = play_again_parameters(read_setup(guests), finished(**guests))
    assert ask(start_request(again))["parameters"]["start"] == "2,-2"


def test_the_start_holds_from_the_first_round_and_only_if_evened_out():
    def first_round(**parameters):
        return next_deal(host_for(**QUICK | {"generator": 2} | parameters).state)

    assert [len(board.sets[0]) for board in first_round(start="6,-4").boards] == [4, 2]
    assert first_round(start="0,0") == first_round(start="6,-4", balance="off") == first_round()


def test_an_old_match_that_is_recorded_again_changes_nothing():
    old, new = finished(game="old"), finished(1, game="new")
    both = with_match(with_match(Records(), old, 0, TODAY), new, 0, TODAY)
    assert with_match(both, old, 0, TODAY) == both
    assert both.starts == with_match(Records(), new, 0, TODAY).starts


def test_only_the_latest_companies_are_kept_and_an_import_displaces_none():
    ours = Records()
    for company in (*range(KEPT_STARTS), 0, KEPT_STARTS):
        ours = with_start(ours, str(company), (1, -1))
    assert list(ours.starts) == [*map(str, range(2, KEPT_STARTS)), "0", str(KEPT_STARTS)]
    assert list(read_records(write_records(ours)).starts.items()) == list(ours.starts.items())
    theirs = Records(starts={"2": (5, 5), "other": (0, 2)})
    assert merged(ours, theirs).starts == ours.starts
    assert merged(Records(starts={"2": (1, -1)}), theirs).starts == {"2": (1, -1), "other": (0, 2)}


@pytest.mark.parametrize("start", ["17,0", "", "a", 3])
def test_a_damaged_start_is_passed_over(records, start):
    read = read_records(json.dumps(json.loads(records) | {"starts": {"x": start}}))
    assert (read.starts, len(read.unread)) == ({}, 1)
