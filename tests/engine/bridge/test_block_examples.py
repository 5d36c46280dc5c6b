"""What the page is told about a game of blocks before the first roll."""

import json

import pytest

from ubongo.bridge.entry import Bridge

SPARE_BLOCK = "BT4-BL4-BS4-BA4-BB4_xxx.xxx_blocks_spare"


def first_view(**parameters):
    family = {"names": {"first": "Cat"}, "current": "first", "records": {}, "today": "2031-04-05"}
    request = {"op": "start", "parameters": parameters, "nonce": "n", **family}
    return json.loads(Bridge().handle(json.dumps(request)))["view"]


@pytest.mark.parametrize(
    ("parameters", "grids"),
    [
        ({"mode": "hotseat"}, ["squares"]),
        ({"mode": "table", "grid": "blocks"}, ["blocks"]),
        ({"mode": "solo", "rush": "easy", "grid": "blocks"}, ["blocks"]),
        ({"mode": "solo", "puzzle": SPARE_BLOCK}, ["blocks"]),
        ({"mode": "solo", "set": f"I2-L3_xxx.xxo,{SPARE_BLOCK}"}, ["blocks", "squares"]),
    ],
)
def test_a_view_names_the_grids_whose_code_the_page_needs(parameters, grids):
    assert first_view(**parameters)["grids"] == grids


@pytest.mark.parametrize(
    ("parameters", "spares"),
    [
        ({"grid": "blocks", "twist": "spare"}, 1),
        ({"grid": "blocks", "twist": "islands"}, 0),
        ({"puzzle": SPARE_BLOCK}, 1),
    ],
)
def test_a_twist_explains_itself_with_blocks_that_fill_their_case(parameters, spares):
    example = first_view(mode="solo", **parameters)["twist"]["example"]
    filled = [cube for tile in example["tiles"] if tile["fits"] for cube in tile["fits"]["cells"]]
    assert (example["grid"], sorted(filled)) == ("blocks", example["outline"])
    assert sum(tile["spare"] for tile in example["tiles"]) == spares
