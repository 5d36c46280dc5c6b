"""What is different for a child, and what the first hint does for everybody else."""

import json
from datetime import date

import pytest

from playing import advance, host_for, parameters_of, play_round, solve
from ubongo.bridge.match_view import match_view
from ubongo.bridge.solo_view import solo_view
from ubongo.game.commands import AskHint, Join, Lay, Next, SendHint, Stow, Tick
from ubongo.game.host import Host, alarm
from ubongo.game.match.balance import aims
from ubongo.game.match.guests import from_guest, go_of
from ubongo.game.players.records import Records
from ubongo.game.refusal import Refusal
from ubongo.game.solo.recording import recorded
from ubongo.storage import saves
from ubongo.storage.codec import write_command
from ubongo.storage.parameters import IN_LINKS

CHILD, PARENT = 0, 1
QUICK = {"mode": "table", "balance": "auto", "rounds": 3, "level": "kids,hard", "seconds": "0,60"}


def quick(**parameters):
    """Return a family's Quick match, with the clock running."""
    host = host_for(**{**QUICK, "helping": 1, **parameters})
    advance(host)
    return host


def alone(**parameters):
    host = host_for(mode="solo", **parameters)
    advance(host)
    return host


def ask(host):
    host.submit(AskHint(0))
    return solo_view(host.state)["hint"]


def hinted_move(attempt, hint, seat=0, at=0):
    """Return the move that lays a hint's tile where the hint shows it."""
    cells, grid = frozenset(hint["cells"]), attempt.puzzle.grid
    pose = grid.pose_of(attempt.puzzle.tiles[hint["tile"]].shape, cells)
    return Lay(at, seat, hint["tile"], pose, *grid.spot(cells))


def childs_hint(host):
    return next((sent["hint"] for sent in match_view(host.state)["hints"]), None)


@pytest.mark.parametrize("mode", ["table", "hotseat"])
def test_whoever_has_finished_shows_a_child_where_a_tile_goes(mode):
    host = quick(mode=mode)
    assert match_view(host.state)["helpers"] == []
    solve(host, PARENT, 5000)
    if mode == "hotseat":
        advance(host)
    assert match_view(host.state)["helpers"] == [{"seat": PARENT, "left": 3, "to": [CHILD]}]
    host.submit(SendHint(6000, PARENT, CHILD))
    assert childs_hint(host)["advice"] == "place"


def test_a_parent_on_another_device_helps_a_child_on_a_third():
    host = host_for(**{**QUICK, "helping": 1, "mode": "devices", "watching": 1})
    host.submit(Join(CHILD, "Mia", "cat"))
    host.submit(Join(PARENT, "Dad", "bear"))
    advance(host)
    solve(host, PARENT, 5000)
    host.submit(from_guest(host.state, PARENT, SendHint(6000, PARENT, CHILD), go_of(host.state)))
    assert match_view(host.state, None, [CHILD])["hints"][0]["hint"]["advice"] == "place"
    assert match_view(host.state, None, [PARENT])["hints"] == []


def test_a_child_goes_last_in_every_round_so_that_somebody_can_help():
    host = host_for(**{**QUICK, "helping": 1, "mode": "hotseat"})
    orders = [play_round(host, {CHILD: 1000, PARENT: 2000}).order for _ in range(2)]
    assert orders == [(PARENT, CHILD)] * 2


def test_only_a_child_is_helped_and_nobody_waits_for_a_bot():
    host = quick()
    solve(host, CHILD, 5000)
    assert match_view(host.state)["helpers"] == []
    with pytest.raises(Refusal, match="not-now"):
        host.submit(SendHint(6000, CHILD, PARENT))
    with_a_bot = quick(players="Mia,bot:easy")
    solve(with_a_bot, CHILD, 1000)
    assert with_a_bot.state.phase == "showing"


def test_a_link_keeps_its_rules():
    assert "helping" not in IN_LINKS
    host = host_for(**QUICK)
    assert advance(host).order == (CHILD, PARENT)
    solve(host, PARENT, 5000)
    assert (match_view(host.state)["helpers"], alarm(host.state)) == ([], None)


@pytest.mark.parametrize("players", ["Mia,Dad", "Mia,bot:hard"])
def test_a_child_whom_no_person_helps_is_led_to_the_solution(players):
    host = host_for(**{**QUICK, "helping": 1, "players": players})
    log = [*host.submit(Next())[0], *host.submit(Next())[0]]
    while host.state.running:
        if hint := childs_hint(host):
            command = hinted_move(host.state.attempts[CHILD], hint, CHILD, host.state.clock)
        else:
            command = Tick(alarm(host.state))
        log += host.submit(command)[0]
    assert CHILD in host.state.finishers
    assert Host(host.state.settings, log).state == host.state


@pytest.mark.parametrize(("seconds", "at"), [("0,60", 59_000), ("90,60", 61_000)])
def test_a_childs_own_hint_needs_patience_and_no_clock(seconds, at):
    with pytest.raises(Refusal, match="not-now"):
        quick(seconds=seconds).submit(SendHint(at, CHILD, CHILD))


def test_a_win_with_hints_brings_a_child_no_harder_puzzle():
    host = quick()
    before = aims(host.state.settings, ())[CHILD]
    host.submit(Tick(61_000))
    solve(host, CHILD, 70_000)
    assert aims(host.state.settings, advance(host).history)[CHILD].effort <= before.effort


def test_a_child_sees_no_clock_and_no_strip_of_sets():
    assert [len(seat["sets"]) for seat in match_view(quick().state)["seats"]] == [0, 6]
    host = quick(mode="hotseat")
    assert match_view(host.state)["timed"]
    solve(host, PARENT, 5000)
    assert not match_view(advance(host))["timed"]


@pytest.mark.parametrize("who", [{"level": "kids"}, {"level": "easy", "child": 1}])
def test_a_childs_first_hint_shows_a_place_and_is_not_warned_of(who):
    host = alone(**who)
    assert solo_view(host.state)["cost_of_a_hint"] is None
    assert ask(host)["advice"] == "place"


def test_a_child_who_must_take_a_tile_off_is_then_shown_a_place():
    host = alone(level="kids", puzzle="O4-I2_xxxx.xxoo")
    host.submit(Lay(0, 0, 1, 0, 0, 1))
    host.submit(Lay(0, 0, 0, 0, 0, 2))
    hint = ask(host)
    assert hint["advice"] == "lift"
    host.submit(Stow(0, 0, hint["tile"], 0))
    assert solo_view(host.state)["hint"]["advice"] == "place"


@pytest.mark.parametrize(
    "game", [{"puzzles": 5}, {"journey": 1}, {"daily": "2031-04-05"}, {"puzzles": 5, "beat": 9}]
)
def test_no_label_tells_a_child_that_they_took_hints_but_the_records_are_the_same(game):
    ends = {}
    for child in ({"child": 1}, {}):
        host = alone(**game, **child)
        while host.state.phase != "over":
            for _ in range(3):
                ask(host)
            solve(host, at=host.state.clock + 1000)
            advance(host)
        records, earned = recorded(host.state, Records(), date(2031, 4, 5))
        view = solo_view(host.state)
        words = {badge.words for badge in earned} | {each["words"] for each in view["merits"]}
        is_told = bool(words & {"no-record.hints", "merit.sapphire"}) or view["verdict"] == "void"
        ends[bool(child)] = records, is_told, view["review"][0]["hinted"]
    assert ends[True] == (ends[False][0], False, False)
    assert ends[False][1:] == (True, True)


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_on_an_empty_board_the_first_hint_names_a_tile_and_the_second_its_place(level):
    host = alone(level=level)
    first = ask(host)
    assert (first["is_start"], first["cells"], host.state.attempt.was_shown) == (True, [], False)
    second = ask(host)
    assert (second["tile"], second["advice"]) == (first["tile"], "place")


def test_a_hint_asks_for_a_flip_until_the_tile_is_flipped():
    host = alone(puzzle="L4_xo.xo.xx")
    asked_for = set()
    ask(host)
    for _ in range(2):
        attempt = host.state.attempt
        host.submit(Stow(0, 0, 0, attempt.puzzle.grid.flipped(attempt.poses[0])))
        attempt = host.state.attempt
        turns = map(attempt.puzzle.tiles[0].posed, attempt.puzzle.grid.same_side(attempt.poses[0]))
        needs_flip = solo_view(host.state)["hint"]["needs_flip"]
        assert needs_flip == (attempt.puzzle.outline not in turns)
        asked_for.add(needs_flip)
    assert asked_for == {True, False}


@pytest.mark.parametrize(
    ("game", "cost"),
    [
        ({"minutes": 5}, "record"),
        ({"rush": "easy"}, "record"),
        ({"grow": "easy"}, "growth"),
        ({"minutes": 5, "beat": 3}, "challenge"),
        ({"daily": "2031-04-05"}, "day"),
        ({"journey": 70}, "gems"),
        ({"minutes": 5, "past": "seen"}, None),
        ({"daily": "2031-04-05", "past": "done"}, None),
        ({"practice": 5}, None),
    ],
)
def test_the_cost_of_a_hint_is_said_until_the_first_one(game, cost):
    host = alone(**game)
    said = solo_view(host.state)["cost_of_a_hint"]
    assert (said and said["words"]) == (cost and f"hint.costs.{cost}")
    ask(host)
    assert solo_view(host.state)["cost_of_a_hint"] is None


@pytest.mark.parametrize("level", ["kids", "hard"])
def test_a_stored_hint_replays_as_it_was_given(level):
    parameters = {"mode": "solo", "level": level}
    host = host_for(**parameters)
    log = [each for command in (Next(), Next(), AskHint(0)) for each in host.submit(command)[0]]
    header = json.dumps({"format": 8, "address": parameters_of(**parameters)})
    run = saves.restore("\n".join([header, *map(write_command, log)])).host.state
    assert (solo_view(run)["hint"]["advice"], run.attempt.was_shown) == ("why", False)
