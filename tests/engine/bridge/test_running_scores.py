"""The running score between the people who play together."""

import json
from datetime import date, timedelta

import pytest

from families import stored_family
from playing import host_for, play_round
from ubongo.game.players.records import Records, merged
from ubongo.game.players.shared_matches import KEPT, SharedMatch, with_shared_match
from ubongo.game.results import with_results
from ubongo.storage.backup_file import write_backup
from ubongo.storage.keys import records_key
from ubongo.storage.records import read_records, write_records

MONDAY = date(2031, 4, 7)
CAT, BEAR, RABBIT = "first", "p1", "p2"


def match(game, times, people=(CAT, BEAR), **parameters):
    """Return a finished match in which each seat in `times` always solves at that time."""
    usual = {"mode": "table", "level": "kids", "rounds": 3, "scoring": "no-luck"}
    usual["players"] = ",".join("ABC"[: len(people)])
    given = {name: value for name, value in (usual | parameters).items() if value}
    host = host_for(**given, game=game, people=",".join(people))
    while host.state.phase != "over":
        play_round(host, times)
    return host.state


def won_by(seat, game, **parameters):
    return match(game, {seat: 1000}, **parameters)


@pytest.fixture
def stored():
    return stored_family(3, 0, 0, MONDAY)


def record(stored, state, day=MONDAY):
    for seat, player in enumerate(state.settings.players):
        if player.person:
            key = records_key(player.person)
            records, _ = with_results(read_records(stored.get(key, "")), state, seat, day)
            stored[key] = write_records(records)


def in_short(score):
    players = [each["person"] or each["name"] for each in score["players"]]
    return score["week"]["words"].removeprefix("score."), players, score["wins"]


def scores(ask, stored, person=CAT, today=MONDAY):
    request = {"op": "running_scores", "stored": stored, "person": person, "today": str(today)}
    return list(map(in_short, ask(request)["scores"]))


def on_the_podium(ask, stored, game, today=MONDAY):
    request = {"op": "match_score", "stored": stored, "game": game, "today": str(today)}
    return list(map(in_short, ask(request)["scores"]))


def test_wins_add_up_wherever_people_sit_and_each_match_counts_once(ask, stored):
    first = won_by(0, "a")
    for state in (first, won_by(1, "b", people=(BEAR, CAT)), won_by(1, "c", contest="duel")):
        record(stored, state)
    record(stored, first, MONDAY + timedelta(8))
    assert scores(ask, stored) == [("this-week", [CAT, BEAR], [2, 1])]
    assert on_the_podium(ask, stored, "a") == scores(ask, stored)
    assert scores(ask, stored, BEAR) == [("this-week", [BEAR, CAT], [1, 2])]
    assert scores(ask, stored, RABBIT) == on_the_podium(ask, stored, "unknown") == []


def test_a_week_begins_on_monday_and_the_last_score_stays_until_the_next_match(ask, stored):
    record(stored, won_by(0, "a"), MONDAY - timedelta(1))
    assert scores(ask, stored) == [("last-week", [CAT, BEAR], [1, 0])]
    assert scores(ask, stored, today=MONDAY + timedelta(7))[0][0] == "week-of"
    record(stored, won_by(1, "b"))
    assert scores(ask, stored) == [("this-week", [CAT, BEAR], [0, 1])]
    assert on_the_podium(ask, stored, "a") == [("last-week", [CAT, BEAR], [1, 0])]


def test_each_group_has_its_own_score_which_goes_with_a_removed_player(ask, stored):
    record(stored, won_by(0, "a"))
    record(stored, won_by(1, "b", people=(CAT, BEAR, RABBIT)))
    pair = ("this-week", [CAT, BEAR], [1, 0])
    assert scores(ask, stored) == [("this-week", [CAT, BEAR, RABBIT], [0, 1, 0]), pair]
    del stored[f"person:{RABBIT}"], stored[records_key(RABBIT)]
    assert scores(ask, stored) == [pair]


def test_a_shared_win_counts_for_both_and_a_bots_win_for_nobody(ask, stored):
    record(stored, match("a", {}))
    record(stored, match("b", {}, people=(CAT, BEAR, ""), players="A,B,bot:hard"))
    record(stored, won_by(0, "c", people=(CAT, ""), players="A,bot:easy"))
    assert scores(ask, stored) == [("this-week", [CAT, BEAR], [1, 1])]


def test_a_team_scores_against_the_hyena(ask, stored):
    record(stored, won_by(0, "a"))
    for game, times in [("b", {0: 1000, 1: 2000}), ("c", {}), ("d", {0: 1000, 1: 2000})]:
        record(stored, match(game, times, contest="team"))
    assert [wins for _, _, wins in scores(ask, stored)] == [[2, 1], [1, 0]]


def test_a_guest_is_known_by_name_and_a_nameless_seat_is_not_scored(ask, stored):
    record(stored, won_by(1, "a", people=(CAT, ""), players="A,oma"))
    record(stored, won_by(0, "b", people=("", CAT), players="Oma,A"))
    record(stored, won_by(0, "c", people=(CAT, ""), players=None))
    assert scores(ask, stored) == [("this-week", [CAT, "Oma"], [0, 2])]


@pytest.mark.parametrize("imports", [1, 2])
def test_the_score_survives_an_import_that_gives_people_other_ids(ask, stored, imports):
    record(stored, won_by(0, "a"))
    record(stored, won_by(0, "b", people=(CAT, ""), players="A,Oma"))
    here = {"person:first": json.dumps({"format": 5, "animal": "owl", "name": "Else"})}
    for _ in range(imports):
        request = {"backup": write_backup(stored), "stored": here, "busy": [], "chosen": {}}
        reply = ask({"op": "merge", **request, "nonce": "new"})
        here |= reply["changes"]
    cat, bear = reply["ids"][CAT], reply["ids"][BEAR]
    assert (cat, bear) != (CAT, BEAR)
    assert [each[1:] for each in scores(ask, here, cat)] == [
        ([cat, "Oma"], [1, 0]),
        ([cat, bear], [1, 0]),
    ]


def test_somebody_who_was_imported_twice_is_counted_once(ask, stored):
    record(stored, won_by(0, "a"))
    stored[records_key(RABBIT)] = stored[records_key(BEAR)]
    assert scores(ask, stored) == [("this-week", [CAT, BEAR], [1, 0])]
    assert scores(ask, stored, RABBIT) == [("this-week", [RABBIT, CAT], [0, 1])]


def test_only_the_latest_matches_are_kept():
    matches = {}
    for number in range(KEPT + 1):
        match = SharedMatch(MONDAY + timedelta(number), 0, 2)
        older, matches = matches, with_shared_match(matches, str(number), match)
    assert list(matches) == list(map(str, range(1, KEPT + 1)))
    assert merged(Records(shared=matches), Records(shared=older)).shared == matches


def test_a_damaged_match_costs_no_other(ask, stored):
    record(stored, won_by(0, "a"))
    data = json.loads(stored["records"])
    data["shared"] |= {"1": 7, "2": {"day": "2031-04-07", "seat": 0, "people": 9}}
    stored["records"] = json.dumps(data)
    assert len(read_records(stored["records"]).unread) == 2
    assert scores(ask, stored) == [("this-week", [CAT, BEAR], [1, 0])]
