"""`ubongo sets`, and dealing with --tiles and --layers."""

import json
from itertools import count, product

import pytest

from ubongo.cli import sets
from ubongo.cli.stopwatch import Stopwatch
from ubongo.tiling.grids import BLOCKS, SQUARES

ALL_FLAT = f"tiles: {' '.join(SQUARES.tiles)}\n"
ALL_BLOCKS = f"grid: blocks\ntiles: {' '.join([*BLOCKS.tiles, *BLOCKS.aliases])}\n"
DEAL = ("deal", "--seed", "own", "--level", "kids", "--players", "1")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"# My card\n{ALL_FLAT}##.\n###", ["P5", "I3 I2", "L3 I2"]),
        (f"{ALL_FLAT}1,1,0\n1,1,1", ["P5", "I3 I2", "L3 I2"]),
        (f"twist: spare\n{ALL_FLAT}##.\n###", ["P5", "I3 I2", "L3 I2"]),
        (f"twist: one-side\n{ALL_FLAT}##.\n###", ["I3 I2", "L3 I2"]),
        (f"twist: islands\n{ALL_FLAT}###.##", ["I3 I2"]),
        ("tiles: 8xI2 # ##/#.\n##\n##", ["##/#. #", "I2 I2"]),
        ("tiles: I2 L3\nab\naa\naa", ["L3 I2"]),
        ("I2-I3-O4-L4_xxx.xxx", ["L4 I2", "O4 I2"]),
        ("grid: triangles\ntiles: TI3 TI4 TO6\nAVAV\nVAV", ["TI4 TI3"]),
        (f"layers: 3\n{ALL_BLOCKS}##", ["BL4 BI2"]),
        ("tiles: 20xI2 O4\n" + "########\n" * 5, ["O4" + " I2" * 18, "I2" + " I2" * 19]),
    ],
)
def test_sets_prints_one_set_on_a_line_and_nothing_else(run, text, lines):
    assert run("sets", text=text) == (0, "".join(f"{line}\n" for line in lines), "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiles: I2 O4\n###", "no choice of tiles has the outline's area"),
        ("tiles: I3 L3\n###\n###", "every choice was tried"),
        (ALL_FLAT + ("#" * 20 + "\n") * 20, "the tiles cover 48 cells and the outline has 400"),
    ],
)
def test_no_set_is_an_answer_too(run, text, cause):
    status, output, errors = run("sets", text=text)
    assert (status, output) == (0, "")
    assert errors.startswith("no set fills the outline")
    assert cause in errors


def test_sets_refuses_an_unclear_outline(run):
    status, output, errors = run("sets", text=f"{ALL_FLAT}##?\n##.")
    assert (status, output) == (2, "")
    assert "line 2: unexpected '?'" in errors


def test_sets_refuses_too_many_choices_without_a_search(run):
    combs = ["######/" + "".join(teeth) for teeth in product("#.", repeat=6)]
    status, output, errors = run("sets", text=f"tiles: {' '.join(combs)}\n" + "#########\n" * 9)
    assert (status, output) == (2, "")
    assert "the limit is 100,000" in errors


@pytest.mark.parametrize("rows", [3, 5])
def test_sets_keeps_to_its_time_limit(run, monkeypatch, rows):
    monkeypatch.setattr(sets, "Stopwatch", lambda limit: Stopwatch(limit, count().__next__))
    status, output, errors = run("sets", "--time-limit", "1", text=ALL_BLOCKS + "####\n" * rows)
    assert (status, output) == (3, "")
    assert "time limit" in errors


def test_tiles_are_named_as_people_type_them(run):
    tidy = run(*DEAL, "--tiles", "L4,P5")
    seats = [dealt["seats"][0] for dealt in json.loads(tidy[1])["rounds"]]
    assert [seat["sets"] for seat in seats] == [[["P5", "L4"]] * 6] * 9
    for typed in ([" p5 , l4,"], ["P5,", "L4"], ["l4", "--tiles", "p5;"]):
        assert run(*DEAL, "--tiles", *typed) == tidy


def test_the_output_has_the_shapes_of_further_blocks_and_the_layers(run):
    _, output, _ = run(*DEAL, "--grid", "blocks", "--layers", "3", "--tiles", "BI2,BL4,BF5")
    dealt = json.loads(output)
    assert (dealt["shapes"], dealt["layers"]) == ({**BLOCKS.tiles, **BLOCKS.aliases}, 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--tiles I2,Q9", "unknown tile 'Q9': the tiles of squares are I2 I3"),
        ("--tiles I2,BV3", "the tile BV3 is made of blocks, and the grid is squares"),
        ("--tiles bv3,bl4", "use --grid blocks"),
        ("--tiles ,", "--tiles names no tile"),
        ("--tiles I2", "these tiles make no kids puzzle"),
        ("--layers 3", "squares are flat"),
        ("--grid blocks --layers 4", "2 or 3 layers, not in 4"),
        ("--grid blocks --layers 3 --twist one-side", "one-side cannot apply to blocks"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_cause(run, options, message):
    status, output, errors = run(*DEAL, *options.split())
    assert (status, output) == (2, "")
    assert message in errors
