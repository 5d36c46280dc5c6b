"""The bulbs that send hints appear under a finished player's time, and must not touch it."""

import pytest
from playwright.sync_api import expect

from harness.native_engine import NativePlayer

PHONES = [(320, 568), (375, 553), (390, 664), (667, 375)]
LEAST_DISTANCE = 4


@pytest.fixture
def engine_scripts():
    """Leave the shared engine out, since the engine runs in CPython here."""
    return []


@pytest.mark.parametrize("players", ["A,bot:easy,bot:easy,bot:easy", "A,B,C,D"])
def test_three_bulbs_stay_below_the_time(server, page, fingers, players):
    player = NativePlayer(page, fingers)
    team = f"contest=team&players={players}&level=kids&seconds=600&seed=1"
    player.open(f"{server.url}?mode=table&{team}")
    player.advance()
    player.solve(1)
    bulbs = page.locator(".help button")
    expect(bulbs).to_have_count(3)
    for size in PHONES:
        player.resize(*size)
        time = page.locator('[data-seat="1"] .verdict p').bounding_box()
        distance = bulbs.first.bounding_box()["y"] - (time["y"] + time["height"])
        assert distance >= LEAST_DISTANCE, size
