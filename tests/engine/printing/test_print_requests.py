import json

import pytest

from ubongo.bridge.entry import Bridge
from ubongo.tiling.grids import SQUARES

from . import read_back

PAGE = {"grid": "squares", "paper": "a4", "words": {}}
CARDS = PAGE | {"seed": "s", "level": "kids", "count": 1, "twist": "none", "cut_outs": True}
CARDS |= {"tiles": None, "cell": None, "layers": None}


def ask(op, members, **changes):
    return json.loads(Bridge().handle(json.dumps({"op": op, **members, **changes})))


def measure(text, **changes):
    return ask("measure", {"grid": "squares", "tiles": None, "unit": "", "text": text}, **changes)


def without(*lost):
    return [name for name in SQUARES.tiles if name not in lost]


@pytest.mark.parametrize(
    ("changes", "side"),
    [
        ({"grid": "hexagons"}, 10.39),
        ({"cell": 20}, 20),
        ({"grid": "blocks", "cell": 16.25, "layers": 3}, 16.25),
    ],
)
def test_cards_have_the_size_that_is_asked_for(changes, side):
    reply = ask("print", CARDS, **changes)
    (outline,) = read_back.outlines(reply["sheets"])
    assert (read_back.sides(outline), reply["fault"]) == ({side}, None)


def test_the_pages_words_replace_the_english_ones():
    words = {"board": "Brett", "height": "2 Lagen", "rule.spare": "Eins bleibt.", "rules": "?"}
    reply = ask("print", CARDS, grid="blocks", twist="spare", words=words)
    assert {"Brett 1", "2 Lagen", "Eins bleibt."} <= set(read_back.texts(reply["sheets"]))


@pytest.mark.parametrize(
    ("op", "changes", "code", "limit"),
    [
        ("print", {"tiles": ["I2"]}, "no-cards", None),
        ("print", {"tiles": []}, "no-cards", None),
        ("print", {"cell": 0}, "too-short", 5),
        ("print", {"cell": float("nan")}, "too-short", 5),
        ("print", {"cell": 1e99}, "too-long", 100),
        ("print_tile", {"tile": "I4", "cell": 60}, "does-not-fit", 50.9),
        ("print_scale", {"tiles": []}, "no-tiles", None),
    ],
)
def test_a_fault_comes_as_a_code_and_no_sheets(op, changes, code, limit):
    assert ask(op, CARDS, **changes) == {
        "sheets": [],
        "fewer_cards": None,
        "fault": {"code": code, "limit": limit, "levels": []},
    }


def test_tiles_that_make_no_card_come_with_the_levels_that_they_do_make():
    fault = ask("print", CARDS, level="hard", tiles=["L4", "P5"])["fault"]
    assert (fault["code"], fault["levels"]) == ("no-cards", ["kids"])


@pytest.mark.parametrize(
    "changes",
    [
        {"grid": "rings"},
        {"tiles": ["BV3"]},
        {"layers": 2},
        {"layers": 4, "grid": "blocks"},
        {"twist": "one-side", "grid": "blocks"},
        {"cell": "18mm"},
        {"cell": True},
    ],
)
def test_a_bad_member_is_refused_by_its_name(changes):
    assert ask("print", CARDS, **changes)["problem"]["name"] == next(iter(changes))


@pytest.mark.parametrize(
    ("grid", "tiles", "tile", "cell"),
    [
        ("squares", None, "I4", 18),
        ("squares", without("I4"), "L5", 18),
        ("squares", without("I4", "L5", "Y5"), "I3", 24),
        ("blocks", ["BI2", "BV3", "BS5", "BL4"], "BL4", 24),
        ("blocks", ["BA4", "BI2"], "BI2", 36),
        ("hexagons", None, "HI4", 10.392),
    ],
)
def test_the_owners_longest_tile_gives_the_cell(grid, tiles, tile, cell):
    reply = measure("7,2 cm", grid=grid, tiles=tiles)
    assert (reply["tile"], reply["cell"], reply["fault"]) == (tile, cell, None)


def test_the_scale_shows_the_tile_that_is_measured():
    reply = measure("", tiles=without("I4"))
    assert (reply["sides"], reply["cell"], reply["fault"]) == (4, None, None)
    (shown,) = read_back.flat_tiles(ask("print_scale", PAGE, tiles=without("I4"))["sheets"])
    assert read_back.cells(shown, "squares") == set(map(tuple, reply["cells"]))


@pytest.mark.parametrize(
    ("text", "code", "limit"),
    [
        ("72", "no-unit", None),
        ("long", "no-length", None),
        ("7,2 mm", "too-short", 20),
        ("-72 mm", "too-short", 20),
        ("72 cm", "too-long", 200),
    ],
)
def test_an_unusable_length_gives_no_cell(text, code, limit):
    reply = measure(text)
    assert (reply["tile"], reply["cell"]) == ("I4", None)
    assert reply["fault"] == {"code": code, "limit": limit, "levels": []}


@pytest.mark.parametrize(
    ("text", "unit", "named", "likely"),
    [
        ("7,2", "cm", None, None),
        ("45mm", "cm", (45, "mm"), None),
        ('2 3/4"', "mm", (2.75, "in"), None),
        ("7 cm 2 mm", "in", (7.2, "cm"), None),
        ("0.072 m", "in", (7.2, "cm"), None),
        ("72", "cm", None, (72, "mm")),
        ("72 cm", "mm", (72, "cm"), (72, "mm")),
        ("7,2", "mm", None, (7.2, "cm")),
        ("2.8", "mm", None, (2.8, "in")),
        ("720", "cm", None, None),
        ("0", "cm", None, None),
    ],
)
def test_a_typed_unit_is_noticed_and_a_wrong_one_is_mended(text, unit, named, likely):
    reply = measure(text, unit=unit)
    amounts = [reply["named"], reply["likely"]]
    assert [each and (each["number"], each["unit"]) for each in amounts] == [named, likely]
