"""Blocks by touch, by keyboard and with a screen reader, alone and in a race."""

import pytest
from playwright.sync_api import Page, expect

from harness.blocks import BlockPlayer, Place, at_origin
from harness.fingers import Fingers
from harness.server import PagesServer
from ubongo.tiling.grids import BLOCKS

# In every solution of this puzzle, one block lies on the others.
STACKED = "?mode=solo&puzzle=BV3-BU5-BA4_xxx.xxx_blocks"
PHONE = {"width": 390, "height": 664}


@pytest.fixture
def builder(page: Page, fingers: Fingers) -> BlockPlayer:
    return BlockPlayer(page, fingers)


def with_a_block_on_top(builder: BlockPlayer) -> list[Place]:
    return next(places for places in builder.answers() if BLOCKS.spot(places[-1].cubes)[2] == 1)


def build_by_keys(builder: BlockPlayer, place: Place) -> None:
    keys, wanted = builder.page.keyboard, at_origin(place.cubes)
    for _ in range(12):
        if builder.page.evaluate("document.activeElement.dataset.tile") != place.name:
            keys.press("Tab")
    expect(builder.tile(place.name)).to_be_focused()
    for key in "rrrrf" * BLOCKS.faces:
        if builder.shape(place.name) == wanted:
            break
        keys.press(key)
    row, column, _ = BLOCKS.spot(place.cubes)
    # The board has been turned by a quarter, so its rows run to the left and its columns down.
    for key in ["Enter", *["ArrowLeft"] * row, *["ArrowDown"] * column]:
        keys.press(key)
    assert builder.ghost() == BLOCKS.spot(place.cubes)
    keys.press("Enter")


@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="no-preference")
def test_a_puzzle_is_solved_by_touch_on_a_phone_with_a_reload_in_between(
    builder: BlockPlayer, server: PagesServer, page: Page
) -> None:
    builder.open(server.url + STACKED)
    builder.advance()
    first, second, last = with_a_block_on_top(builder)
    builder.build(first)
    builder.build(second)

    page.reload()
    builder.advance()
    for name, cubes in (first, second):
        assert (builder.state(name), builder.spot(name)) == ("placed", BLOCKS.spot(cubes))
        assert builder.shape(name) == at_origin(cubes)

    floor = builder.floor()
    builder.tap("[data-action=look]")
    assert builder.floor() != floor
    builder.build(last, until_moved_on=True)
    builder.wait_for("over")


def test_a_puzzle_is_solved_by_keyboard_and_a_screen_reader_hears_it(
    builder: BlockPlayer, server: PagesServer, page: Page
) -> None:
    speech = page.get_by_role("log")
    builder.open(server.url + STACKED)
    builder.advance()
    expect(speech).to_contain_text("The floor is row 1: 1 to 3; row 2: 1 to 3.")
    page.keyboard.press("l")
    expect(page.locator(".key-bar")).to_contain_text("Turn the board")
    *below, last = with_a_block_on_top(builder)
    for place in below:
        build_by_keys(builder, place)
        expect(speech).to_contain_text(f"Block {place.name}, on the board at bottom layer, row")
    expect(speech).to_contain_text("Still empty: top layer, row 1:")
    build_by_keys(builder, last)
    builder.wait_for("over")


def test_two_seats_race_and_the_far_one_wins(builder: BlockPlayer, server: PagesServer) -> None:
    builder.open(f"{server.url}?mode=table&players=A,B&grid=blocks&level=kids&seed=race")
    builder.advance()
    first, last = next(builder.answers(1))
    builder.build(first, 1)
    builder.pose(last, 1)
    builder.hold(last, 1)
    builder.solve(2)
    assert builder.ghost(1) == BLOCKS.spot(last.cubes)
    builder.fingers.up()
    builder.wait_for("waiting")
    expect(builder.page.get_by_role("log")).to_contain_text("B: Place 1")
    expect(builder.page.get_by_role("log")).to_contain_text("A: Place 2")
