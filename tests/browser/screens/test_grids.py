"""Hexagons and triangles, by touch and by keys."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from harness.fingers import Point
from harness.player import middle_of, shape_of
from ubongo.tiling.grids import FLAT_GRIDS

both = pytest.mark.parametrize("grid", ["hexagons", "triangles"])


@both
def test_a_twist_snaps_to_sixths_and_a_drop_settles_by_one(player, fingers, server, page, grid):
    puzzle = {
        "hexagons": "HI3-HA3_xoxox.ooooo.xoxoo.oxooo",
        "triangles": "TI5-TI3_avava.ooooo.avaoo",
    }
    player.open(f"{server.url}?mode=solo&puzzle={puzzle[grid]}_{grid}")
    player.advance()
    (name, target), _ = player.plan().items()
    player.orient(name, target)
    player.carry(name, target)
    x, y = fingers.touching[0]
    fingers.down(Point(x, y - 120), finger=1)
    fingers.twist(70)
    fingers.up(1)
    lying = shape_of(target, FLAT_GRIDS[grid])
    assert shape_of(player.squares(name), FLAT_GRIDS[grid]) == FLAT_GRIDS[grid].posed(lying, 1)
    (left, top), drawn = fingers.touching[0], middle_of(player.squares(name))
    goal = middle_of(target)
    fingers.move(Point(left + goal.x - drawn.x, top + goal.y - drawn.y))
    expect(page.locator(".ghost")).to_have_css("opacity", "1")
    fingers.up()
    assert player.state(name) == "placed"
    assert dist(middle_of(player.squares(name)), goal) < 1


@both
def test_a_puzzle_by_keys(player, server, page, grid):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=easy&seed=keys&grid={grid}")
    player.advance()
    expect(page.get_by_role("application")).to_have_attribute("aria-label", re.compile(grid))
    page.keyboard.press("Tab")
    expect(page.locator(".key-bar")).to_be_visible()  # which makes the board smaller
    kind = FLAT_GRIDS[grid]
    for name, target in player.plan().items():
        wanted = shape_of(target, kind)
        player.tile(name).focus()
        for key in [*"r" * 6, "f", *"r" * 6]:
            if shape_of(player.squares(name), kind) == wanted:
                break
            page.keyboard.press(key)
        page.keyboard.press("Enter")
        for _ in range(12):
            at, goal = middle_of(player.squares(name)), middle_of(target)
            if abs(at.y - goal.y) > 5:
                page.keyboard.press("ArrowDown" if at.y < goal.y else "ArrowUp")
            elif abs(at.x - goal.x) > 5:
                page.keyboard.press("ArrowRight" if at.x < goal.x else "ArrowLeft")
            else:
                break
        page.keyboard.press("Enter")
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1")
