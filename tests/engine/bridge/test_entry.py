import pytest

from playing import advance, host_for, solving_moves, start_request
from ubongo.bridge.catalogue import catalogue
from ubongo.bridge.entry import MAX_REQUEST
from ubongo.bridge.match_view import match_view
from ubongo.game.attempt import move_tiles
from ubongo.game.commands import Lay


def command(do, **parts):
    return {"op": "command", "command": {"do": do, **parts}}


def start_solving(ask):
    ask(start_request({"seed": "1"}))
    ask(command("next"))
    return ask(command("next"))["view"]


@pytest.mark.parametrize(
    ("request_", "code", "name"),
    [
        ("{", "bad-command", "JSON"),
        pytest.param("[" * 100_000, "bad-command", "JSON", id="deep"),
        pytest.param(" " * (MAX_REQUEST + 1), "too-long", "request", id="huge"),
        ("[]", "bad-command", "op"),
        ({"op": "fly"}, "bad-command", "op"),
        ({"op": "command"}, "bad-command", "command"),
        (command("deal"), "bad-command", "do"),
        (command("tick"), "bad-command", "at"),
        (command("tick", at=1.5), "bad-command", "at"),
        (command("tick", at=True), "bad-command", "at"),
        (command("tick", at=-1), "bad-command", "at"),
        (command("stow", at=1, seat=9, tile=0, pose=0), "not-your-turn", "seat"),
        (start_request({"players": "x" * 10_000}), "too-long", "players"),
        (start_request({"level": 3}), "bad-command", "level"),
        (
            {"op": "restore", "save": "junk", "clock": 0, "unanswered": [], "link": {}},
            "damaged-save",
            "JSON",
        ),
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


def test_the_spots_that_are_sent_are_exactly_those_at_which_a_tile_is_placed():
    host = host_for(level="hard")
    host.submit(solving_moves(advance(host))[0])
    host.submit(Lay(0, 0, 1, 0, -1, 2))
    attempt = host.state.attempts[0]
    everywhere = [(row, column) for row in range(-1, 7) for column in range(-1, 7)]
    for index, tile in enumerate(match_view(host.state)["seats"][0]["tiles"]):
        for pose, lying in enumerate(tile["poses"]):
            assert lying["spots"] == [
                spot
                for spot in everywhere
                if move_tiles(attempt, Lay(0, 0, index, pose, *spot))[0].position[index]
            ]


def test_the_view_says_which_squares_are_wrong_and_why(ask):
    ask(start_request({"mode": "solo", "puzzle": "I2-O4-L4_xxxx.xxxo.xxxo"}))
    ask(command("next"))
    for tile, row, column in [(0, 1, 1), (1, 1, 1), (2, 0, 2)]:
        view = ask(command("lay", at=1, seat=0, tile=tile, pose=0, row=row, column=column))["view"]
    buried, burying, sticking_out = (tile["lie"] for tile in view["seats"][0]["tiles"])
    assert (buried["covers"], burying["covers"], sticking_out["covers"]) == ([], [0], [0, 1])
    assert burying["layer"] < buried["layer"] < sticking_out["layer"]
    assert buried["clashes"] == [{"square": 0, "tiles": [1]}, {"square": 1, "tiles": [1]}]
    assert sticking_out["clashes"] == [{"square": 2, "tiles": []}, {"square": 3, "tiles": [0, 1]}]
    assert (burying["sticks_out"], sticking_out["sticks_out"]) == (False, True)
    assert view["seats"][0]["empty"] == [[0, 0], [0, 1], [1, 0], [2, 0]]


def test_the_engine_takes_every_option_that_the_catalogue_offers(ask):
    offers = {name: value for name, (_, value) in catalogue().items()}
    games = [
        *({"mode": mode["name"]} for mode in offers["MODES"]),
        *({"twist": twist["name"]} for twist in offers["TWISTS"]),
        *({"level": level} for level in offers["LEVELS"]),
        *({"seconds": str(seconds)} for seconds in offers["SECONDS"]),
        *({"players": f"bot:{skill}"} for skill in offers["SKILLS"]),
        *({"scoring": scoring["name"]} for scoring in offers["SCORINGS"]),
        {"players": ",".join(["x" * offers["MAX_NAME"]] * offers["MAX_PLAYERS"])},
    ]
    for form in (form for form in offers["FORMS"] if form["in_menu"]):
        values = offers["LEVELS"] if form["takes_level"] else form["lengths"]
        chosen = [{form["name"]: str(value)} for value in values]
        games += [{"mode": "solo", **each} for each in chosen or [{"menu_form": form["name"]}]]
    assert [game for game in games if "view" not in ask(start_request(game))] == []
