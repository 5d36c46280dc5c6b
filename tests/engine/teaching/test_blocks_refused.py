"""Links take blocks that the game can show. The maker and class games take none."""

import pytest

from ubongo.game.refusal import Refusal
from ubongo.storage.parameters import read_settings
from ubongo.storage.teaching_layouts import DRAFT_LAYOUT

CUBE = "BA4-BA4_xx.xx_blocks"
TALL = "xxx.xoo.xoo..x..x"  # three cubes long in each direction
LINK = f"https://a.example/?mode=solo&set=I2_xx,{CUBE}"


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("BI2_xx_blocks1", "unplayable-layers\n1"),
        ("BV3-BV3_xx_blocks3", "unplayable-layers\n3"),
        ("BI2_x_blocks9", "bad-layers\n9"),
        (f"{TALL}-x_xxx.xoo_blocks", "tall-block\n###/#../#..|#../"),
        (f"{TALL}-BI2_x_blocks_spare", "tall-block\n###/#../#..|#../"),
        ("x..x..x..x..x..x..x_x_blocks", "too-large"),
        ("BX9_xx_blocks", "unknown-tile\nBX9"),
        ("L4_xx_blocks", "other-grid\nL4"),
        (f"{CUBE}_one-side", "flat-twist"),
    ],
)
@pytest.mark.parametrize("parameter", ["puzzle", "set"])
def test_a_link_that_cannot_be_played_names_the_cause(parameter, code, fault):
    with pytest.raises(Refusal) as caught:
        read_settings({"mode": "solo", parameter: code})
    assert caught.value.code == "bad-puzzle"
    assert caught.value.value.startswith(fault)


def test_a_block_that_is_drawn_standing_starts_lying_down():
    settings = read_settings({"mode": "solo", "puzzle": "x..x..x-x..x..x_xxx_blocks"})
    (board,) = settings.form.fixed_round(None).boards
    for tile, pose in zip(board.sets[0], board.starting_poses("sun"), strict=True):
        assert {layer for _, _, layer in tile.posed(pose)} == {0}


@pytest.mark.parametrize(
    "asked",
    [
        {"op": "palette", "grid": "blocks", "tiles": []},
        {"op": "examine", "grid": "blocks", "cells": ["0,0"], "tiles": ["BI2"], "twist": "none"},
        {"op": "suggest", "grid": "blocks", "cells": ["0,0"], "twist": "none"},
        {"op": "classroom", "game": f"I2_xx,{CUBE}"},
        {"op": "class_puzzles", "game": CUBE},
        {"op": "join", "text": f"https://a.example/?mode=solo&classroom={CUBE}"},
        {"op": "worksheets", "game": CUBE, "qr": "", "paper": "a4", "answers": True, "words": {}},
        {
            "op": "print_tile",
            "grid": "blocks",
            "tile": "BV3",
            "cell": 9,
            "paper": "a4",
            "words": {},
        },
    ],
    ids=lambda asked: asked["op"],
)
def test_what_is_only_flat_says_so(ask, asked):
    assert ask(asked)["problem"]["code"] == "flat-only"


def test_a_pasted_link_to_blocks_can_be_joined(ask):
    assert ask({"op": "join", "text": LINK})["joining"] == {"form": "set", "value": f"I2_xx,{CUBE}"}


@pytest.mark.parametrize(
    ("text", "codes", "fault"),
    [
        ("grid: blocks\ntiles: BA4 BA4\n##\n##", CUBE, None),
        (LINK, f"I2_xx,{CUBE}", None),
        ("grid: blocks\nlayers: 1\ntiles: BI2\n##", "BI2_xx_blocks1", "unplayable-layers\n1"),
        ("BA4-BB4_xx.xx_blocks", "BA4-BB4_xx.xx_blocks", "no-solution"),
    ],
)
def test_the_maker_only_offers_to_play_pasted_blocks(ask, text, codes, fault):
    reply = ask({"op": "read", "text": text, "is_file": False})
    assert reply == {"blocks": {"codes": codes, "fault": fault}}


def test_a_draft_has_no_blocks():
    assert "blocks" not in repr(DRAFT_LAYOUT)
