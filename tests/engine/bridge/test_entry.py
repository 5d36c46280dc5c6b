from contextlib import suppress

import pytest

import view_types
from playing import advance, host_for, solving_moves
from ubongo.bridge.match_view import match_view
from ubongo.game.attempt import handle_tile
from ubongo.game.commands import Move, Place
from ubongo.game.refusal import Refusal


def command(do, **parts):
    return {"op": "command", "command": {"do": do, **parts}}


def start_solving(ask):
    ask({"op": "start", "address": {"seed": "1"}})
    ask(command("next"))
    return ask(command("next"))["view"]


@pytest.mark.parametrize(
    ("request_", "code", "name"),
    [
        ("{", "bad-command", "JSON"),
        pytest.param("[" * 100_000, "bad-command", "JSON", id="deep"),
        pytest.param(" " * 9_000_000, "too-long", "request", id="huge"),
        ("[]", "bad-command", "op"),
        ({"op": "fly"}, "bad-command", "op"),
        ({"op": "command"}, "bad-command", "command"),
        (command("deal"), "bad-command", "do"),
        (command("tick"), "bad-command", "at"),
        (command("tick", at=1.5), "bad-command", "at"),
        (command("tick", at=True), "bad-command", "at"),
        (command("tick", at=-1), "bad-command", "at"),
        (command("stow", at=1, seat=9, tile=0, pose=0), "not-your-turn", "seat"),
        ({"op": "start", "address": {"players": "x" * 10_000}}, "too-long", "players"),
        ({"op": "start", "address": {"level": 3}}, "bad-command", "level"),
        ({"op": "restore", "save": "junk", "clock": 0}, "damaged-save", "JSON"),
    ],
)
def test_bad_input_is_named_and_leaves_the_game_untouched(ask, request_, code, name):
    before = start_solving(ask)
    problem = ask(request_)["problem"]
    assert (problem["code"], problem["name"]) == (code, name)
    assert ask(command("tick", at=0))["view"] == before


def test_only_the_board_in_play_is_sent(ask):
    assert [seat["seat"] for seat in start_solving(ask)["seats"]] == [0]
    assert ask(command("pause", at=5))["view"]["seats"] == []


def test_the_spots_that_are_sent_are_exactly_those_that_are_accepted():
    host = host_for(level="hard")
    host.submit(solving_moves(advance(host))[0])
    for index, tile in enumerate(match_view(host.state)["seats"][0]["tiles"]):
        for pose, lying in enumerate(tile["poses"]):
            accepted = []
            for spot in [(row, column) for row in range(-1, 7) for column in range(-1, 7)]:
                with suppress(Refusal):
                    kind = Move if tile["spot"] else Place
                    handle_tile(host.state.attempts[0], kind(0, 0, index, pose, *spot))
                    accepted.append(spot)
            assert lying["spots"] == accepted


def test_the_page_has_the_engines_types():
    assert view_types.TARGET.read_text(encoding="utf-8") == view_types.typescript()
