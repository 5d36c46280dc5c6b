"""Grids where they meet modes, bots, balance, saves, records and challenges."""

import json
from pathlib import Path

import pytest

from playing import advance, host_for, parameters_of, play_round, start_request, whole_game
from ubongo.game.commands import Lay
from ubongo.game.refusal import Refusal
from ubongo.storage.saves import restore

FIXTURES = Path(__file__).parents[2] / "fixtures"
TODAY = "2031-04-05"
HEXAGONS_CODE = "HI3-HA3_xoxox.oxoxo.ooxoo_hexagons"
both = pytest.mark.parametrize("grid", ["hexagons", "triangles"])


def play(ask, **parameters):
    """The last view, and the grids of the boards in the save."""
    replies = list(map(ask, whole_game(**parameters)))
    save = "\n".join([replies[0]["save"], *(line for each in replies for line in each["log"])])
    assert ask(opening(save))["view"] == replies[-1]["view"]
    return replies[-1]["view"], {s["grid"] for each in replies for s in each["view"]["seats"]}


def opening(save):
    return {"op": "restore", "save": save, "clock": 0, "unanswered": [], "link": {}}


def record(ask, records=""):
    return ask({"op": "record", "seat": 0, "records": records, "today": TODAY})["texts"]["first"]


@both
@pytest.mark.parametrize("mode", ["hotseat", "table"])
def test_a_match_with_a_bot_twists_and_balance_is_played_and_restored(ask, grid, mode):
    match = {"players": "A,B,bot:hard", "level": "kids,hard,easy", "balance": "auto", "rounds": 5}
    view, grids = play(ask, mode=mode, grid=grid, twist="mixed", **match)
    assert (view["phase"], grids) == ("over", {grid})
    assert view["again"]["grid"] == grid


@both
def test_a_bot_solves(grid):
    host = host_for(players="A,bot:hard", mode="table", seconds=600, grid=grid)
    assert play_round(host, {0: 500_000}).finishers == (1, 0)


@both
@pytest.mark.parametrize("form", [{"puzzles": 5}, {"grow": "hard"}])
def test_records_and_challenges_keep_the_grid(ask, grid, form):
    play(ask, mode="solo", **form)
    on_squares = record(ask)
    view, _ = play(ask, mode="solo", grid=grid, **form)
    tables = ask(
        {"op": "records", "level": "kids", "records": record(ask, on_squares), "today": TODAY}
    )["records"]
    assert sorted(table["grid"] for table in tables["tables"]) == sorted(["squares", grid])
    again, _ = play(ask, **view["challenge"]["parameters"])
    assert [each["board"] for each in again["review"]] == [each["board"] for each in view["review"]]
    assert play(ask, **view["review"][1]["challenge"])[1] == {grid}


def test_each_grid_has_a_rung_of_its_own(ask):
    stored = json.loads(record_of_nothing(ask)) | {"practice": {"squares": 9, "hexagons": 3}}

    def start(**grid):
        asked = {"mode": "solo", "menu_form": "practice", **grid}
        return ask(start_request(asked, json.dumps(stored)))["parameters"]["practice"]

    assert [start(), start(grid="triangles"), start(grid="hexagons")] == ["9", "5", "3"]
    for command in ({"do": "next"}, {"do": "give-up", "at": 5}):
        ask({"op": "command", "command": command})
    assert json.loads(record(ask, json.dumps(stored)))["practice"] == {"squares": 9, "hexagons": 2}


def record_of_nothing(ask):
    ask(start_request(parameters_of(mode="solo")))
    return record(ask)


@both
def test_a_tile_cannot_be_laid_between_the_cells(grid):
    host = host_for(mode="solo", grid=grid)
    advance(host)
    host.submit(Lay(0, 0, 0, 11, -1, 1))
    for wrong in (Lay(0, 0, 0, 0, 0, 1), Lay(0, 0, 0, 12, 0, 0)):
        with pytest.raises(Refusal, match="bad-command"):
            host.submit(wrong)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"grid": "circles"}, "bad-setting"),
        ({"grid": "hexagons", "journey": 3}, "no-grid"),
        ({"grid": "triangles", "daily": TODAY}, "no-grid"),
        ({"grid": "triangles", "puzzle": HEXAGONS_CODE}, "no-grid"),
        ({"grid": " Hexagons", "puzzle": HEXAGONS_CODE}, None),
        ({"grid": "squares", "journey": 3}, None),
        ({"set": f"{HEXAGONS_CODE},I2_xx"}, None),
    ],
)
def test_a_grid_that_cannot_apply_is_refused(ask, asked, code):
    reply = ask(start_request(parameters_of(mode="solo", **asked)))
    assert reply.get("problem", {}).get("code") == code


@both
def test_a_save_on_this_grid_opens(grid):
    run = restore((FIXTURES / f"save-9-{grid}.jsonl").read_text(encoding="utf-8"))[0].state
    assert (run.solved, {each.puzzle.grid.name for each in run.outcomes}) == (5, {grid})
