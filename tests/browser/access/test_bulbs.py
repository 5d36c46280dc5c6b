"""The bulbs that send hints lie over a finished player's tray, and must leave the time readable."""

import pytest

from harness.native_engine import NativePlayer

PHONES = [(320, 568), (375, 553), (390, 664), (667, 375)]
LEAST_DISTANCE = 4


@pytest.fixture
def engine_scripts():
    """Lend the page no snapshot, since it starts no Pyodide."""
    return []


@pytest.mark.parametrize("level", ["kids", "expert"])
def test_three_bulbs_stay_below_the_time(server, page, fingers, level):
    player = NativePlayer(page, fingers)
    team = "contest=team&players=Anna,bot:easy,bot:easy,bot:easy&seconds=600&seed=1"
    player.open(f"{server.url}?mode=table&{team}&level={level}")
    player.advance()
    player.solve(1)
    third_bulb = page.locator(".help button").nth(2)
    for size in PHONES:
        player.resize(*size)
        time = page.locator(".stage > ubongo-seat .verdict p").last.bounding_box()
        distance = third_bulb.bounding_box()["y"] - (time["y"] + time["height"])
        assert distance >= LEAST_DISTANCE, size
