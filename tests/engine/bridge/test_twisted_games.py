"""Twists where they meet links, saves, bots, balance, records and challenges."""

import json
from pathlib import Path

import pytest

from playing import (
    advance,
    host_for,
    parameters_of,
    play_round,
    solving_moves,
    start_request,
    whole_game,
)
from ubongo.bridge.solo_view import solo_view
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.game.commands import Lay, Next
from ubongo.game.host import Host, next_deal
from ubongo.game.refusal import Refusal
from ubongo.storage.codec import write_command
from ubongo.storage.parameters import read_settings
from ubongo.storage.saves import restore
from ubongo.tiling.reasons import needs_no_guess

FIXTURES = Path(__file__).parents[2] / "fixtures"
TWISTS = ["spare", "islands", "one-side"]
TODAY = "2031-04-05"


def play(ask, parameters, records=""):
    """Solves every puzzle of a run. Gives each view that waited, the last view and the save."""
    reply = ask(start_request(parameters, records))
    host, lines, waits = Host(read_settings(reply["parameters"])), [reply["save"]], []
    while (state := host.state).phase != "over":
        waits += [reply["view"]] if state.phase == "ready" else []
        for command in solving_moves(state, 0, state.clock + 1000) if state.running else [Next()]:
            host.submit(command)
            reply = ask({"op": "command", "command": json.loads(write_command(command))})
            lines += reply["log"]
    return waits, reply["view"], "\n".join(lines)


def record(ask, records=""):
    return ask({"op": "record", "seat": 0, "records": records, "today": TODAY})["texts"]["first"]


def puzzles_in(save):
    return [outcome.puzzle for outcome in restore(save)[0].state.outcomes]


def test_each_twist_explains_itself_once_with_the_clock_stopped_and_needs_no_guess(ask):
    asked = {"mode": "solo", "puzzles": "10", "twist": "mixed"}
    waits, view, save = play(ask, asked)
    explained = [each["twist"] for each in waits if each["twist"]]
    assert sorted(each["name"] for each in explained if each["is_new"]) == sorted(TWISTS)
    assert not any(each["running"] or each["seats"] for each in waits)
    firsts = {puzzle.twist: puzzle for puzzle in reversed(puzzles_in(save))}
    assert all(needs_no_guess(firsts[twist]) for twist in TWISTS)
    records = record(ask)

    assert puzzles_in(play(ask, view["challenge"]["parameters"], records)[2]) == puzzles_in(save)
    (wait,), _, _ = play(ask, view["again"], records)
    assert not (wait["twist"] and wait["twist"]["is_new"])


def test_a_seed_deals_the_same_to_a_newcomer_as_to_the_command_line(ask):
    *_, save = play(ask, parameters_of(mode="solo", puzzles=5, twist="spare"))
    rounds = deal_rounds("test", ("easy",), 5, "spare")
    assert puzzles_in(save) == [dealt.boards[0].puzzle(dealt.symbol) for dealt in rounds]


def test_records_keep_twisted_runs_apart(ask):
    records = ""
    for twist in ("none", "spare", "mixed"):
        _, view, _ = play(ask, parameters_of(mode="solo", puzzles=5, twist=twist), records)
        records = record(ask, records)
    tables = ask({"op": "records", "level": "kids", "records": records, "today": TODAY})["records"][
        "tables"
    ]
    assert [(each["twist"] and each["twist"]["name"], len(each["history"])) for each in tables] == [
        ("mixed", 1),
        (None, 1),
        ("spare", 1),
    ]
    for outcome in view["review"]:
        assert play(ask, outcome["challenge"], records)[1]["verdict"]


@pytest.mark.parametrize("mode", ["hotseat", "table"])
@pytest.mark.parametrize("twist", [*TWISTS, "mixed"])
def test_bots_solve_and_an_evened_match_is_saved(ask, mode, twist):
    match = {"mode": mode, "twist": twist, "players": "A,bot:hard", "rounds": 3, "balance": "auto"}
    lines = []
    for request in whole_game(**match, level="kids,easy", seconds=0):
        reply = ask(request)
        lines += [reply["save"]] if "save" in reply else reply["log"]
    state = restore("\n".join(lines))[0].state
    assert [len(played.finishers) for played in state.history] == [2, 2, 2]
    assert state.scores == tuple(player["score"] for player in reply["view"]["players"])
    assert twist == "mixed" or set(state.twists) == {twist}


def test_evening_out_moves_twisted_puzzles_too():
    host = host_for(mode="table", level="hard", twist="one-side", balance="auto")
    for _ in range(4):
        state = play_round(host, {0: 1000})
    dealt = next_deal(state)
    winner, loser = (effort(board.puzzle(dealt.symbol)) for board in dealt.boards)
    assert winner > 1.5 * loser


def test_a_one_sided_tile_cannot_be_flipped():
    host = host_for(mode="solo", puzzle="L4-I2_xxx.xxx", twist="one-side")
    tile = solo_view(advance(host))["seats"][0]["tiles"][0]
    assert not tile["chiral"]
    assert [pose["flipped"] for pose in tile["poses"]] == [0, 1, 2, 3]
    with pytest.raises(Refusal, match="pose"):
        host.submit(Lay(0, 0, 0, 4, 0, 0))


def test_at_the_solve_a_spare_tile_that_lay_about_goes_back_to_the_tray():
    host = host_for(mode="solo", puzzle="O4-T4-I2_xxx.xxx_spare")
    advance(host)
    for tile, row, column in ((1, 3, 0), (0, 0, 0)):
        host.submit(Lay(0, 0, tile, 0, row, column))
    host.submit(Lay(0, 0, 2, 1, 0, 2))
    assert host.state.attempt.solved
    assert host.state.attempt.cells_under(1) is None


@pytest.mark.parametrize(
    ("parameters", "code", "cause"),
    [
        ({"twist": "wobbly"}, "bad-setting", "wobbly"),
        ({"twist": "spare", "gentle": "wobbly"}, "bad-setting", "wobbly"),
        ({"twist": "spare", "journey": "3"}, "no-twist", "spare"),
        ({"twist": "mixed", "daily": TODAY}, "no-twist", "mixed"),
        ({"twist": "islands", "grow": "easy"}, "no-twist", "islands"),
        ({"twist": "islands", "puzzle": "I2_xx"}, "bad-puzzle", "twist-misfit"),
        ({"twist": "mixed", "puzzle": "I2_xx"}, "bad-puzzle", "unknown-twist"),
        ({"twist": "one-side", "puzzle": "J4_xxx.xoo"}, "bad-puzzle", "misfit"),
        ({"grow": "huge"}, "bad-setting", "huge"),
    ],
)
def test_a_twist_that_cannot_apply_is_refused_with_its_cause(ask, parameters, code, cause):
    problem = ask({"op": "check", "parameters": {"mode": "solo", **parameters}})["problem"]
    assert problem["code"] == code
    assert cause in problem["value"]


def test_saves_with_twists_and_of_grow_open():
    mixed, grow = (
        restore((FIXTURES / f"save-9-{name}.jsonl").read_text(encoding="utf-8"))[0].state
        for name in ("mixed", "grow")
    )
    assert (mixed.solved, set(mixed.twists)) == (5, {"none", *TWISTS})
    assert [len(outcome.puzzle.tiles) for outcome in grow.outcomes] == [4, 5, 6, 7]
