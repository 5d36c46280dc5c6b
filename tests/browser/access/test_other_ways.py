"""Playing by keyboard, by taps alone, left-handed and with a screen reader."""

import re
from math import dist

import pytest
from playwright.sync_api import expect

from harness.fingers import centre
from harness.player import middle_of, pitch, shape_of
from ubongo.tiling.grids import SQUARES

OWN_PUZZLE = "?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx"


def place_by_keys(player, name, target):
    keys = player.page.keyboard
    for _ in range(len(player.tiles()) + 1):
        if player.page.evaluate("document.activeElement.dataset.tile") != name:
            keys.press("Tab")
    expect(player.tile(name)).to_be_focused()
    if shape_of(target) not in (
        SQUARES.posed(shape_of(player.squares(name)), turn) for turn in range(4)
    ):
        keys.press("f")
    while shape_of(player.squares(name)) != shape_of(target):
        keys.press("r")
    keys.press("Enter")
    at, goal, cell = middle_of(player.squares(name)), middle_of(target), pitch(target)
    for key, way in [("ArrowRight", goal.x - at.x), ("ArrowDown", goal.y - at.y)]:
        for _ in range(round(way / cell)):
            keys.press(key)
    keys.press("Enter")


def test_a_whole_game_by_keyboard_from_the_menu(player, server, page):
    player.open(server.url)
    for role, label, key in [
        ("button", "Quick", "Enter"),
        ("button", "Bear sits out", "Enter"),
        ("combobox", "Cat: Level", "ArrowUp"),
        ("button", "Play", "Enter"),
        ("button", "Skip", "Enter"),
    ]:
        wanted = page.get_by_role(role, name=re.compile(f"^{label}"))
        for _ in range(20):
            if not wanted.evaluate("(element) => element === document.activeElement"):
                page.keyboard.press("Tab")
        expect(wanted).to_be_focused()
        page.keyboard.press(key)
    page.locator(".play").wait_for()
    solved = 0
    while (phase := player.wait_for("waiting", "solving", "over")) != "over":
        if phase == "waiting":
            expect(page.locator("[data-action=next]:focus-visible")).to_be_visible()
            page.keyboard.press("Enter")
            continue
        expect(page.locator(".key-bar")).to_be_visible()
        for name, target in player.plan().items():
            place_by_keys(player, name, target)
        solved += 1
        player.wait_for("waiting")
    assert solved == 3
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_a_whole_game_by_taps_alone(player, server, page, fingers):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=kids&seed=taps")
    while player.advance() == "solving":
        board = page.query_selector("[data-seat]")
        for name, target in player.plan().items():
            player.tap(f"[data-tile={name}] [data-square]")
            player.orient(name, target)
            # The dot lies under the tile's first square that is nearest its middle.
            nearest = min(dist(at, middle_of(target)) for at in target)
            fingers.tap(next(at for at in target if dist(at, middle_of(target)) < nearest + 1))
        board.wait_for_element_state("hidden")
    assert player.scores() == {1: 5}


def test_a_tap_on_its_empty_slot_calls_a_tile_back(player, server, fingers):
    player.open(server.url + OWN_PUZZLE)
    player.advance()
    home = middle_of(player.squares("I3"))
    player.place("I3", player.plan()["I3"])
    fingers.tap(home)
    assert player.state("I3") == "waiting"


def test_a_screen_reader_hears_the_board_and_can_play_by_its_presses(player, server, page):
    speech = page.get_by_role("log")
    player.open(server.url + OWN_PUZZLE)
    player.advance()
    expect(speech).to_contain_text("row 1: 1, 2; row 2: 1 to 4; row 3: 1 to 3; row 4: 1 to 4.")
    expect(speech).to_contain_text("Your tiles: L5, I3, P5.")
    tile = page.get_by_role("button", name="Tile I3,")
    for _ in range(2):
        if not page.get_by_label("Lay it at row 3: 1 to 3").count():
            tile.dispatch_event("click")
    page.get_by_label("Lay it at row 3: 1 to 3").dispatch_event("click")
    expect(tile).to_have_accessible_name("Tile I3, on the board at row 3: 1 to 3")
    expect(speech).to_contain_text("Still empty: row 1: 1, 2; row 2: 1 to 4; row 4: 1 to 4.")

    tile.focus()
    for key in ["Enter", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(speech).to_contain_text("Tile I3, on the board at row 3: 2, 3. It sticks out.")
    player.lay("P5", [player.cells()[7]])
    expect(speech).to_contain_text("It covers I3.")
    expect(player.tile("P5")).to_have_accessible_name(re.compile("It covers I3"))
    page.get_by_label("Take back the tile P5").dispatch_event("click")
    expect(speech).to_contain_text("Tile P5, in the tray.")
    page.get_by_label("All tiles back").press("Enter")
    expect(speech).to_contain_text("All tiles are back in the tray.")


def test_a_screen_reader_hears_the_time_and_the_results(player, server, page):
    speech = page.get_by_role("log")
    page.clock.install()
    player.open(f"{server.url}?mode=hotseat&players=Ann&level=kids&scoring=no-luck&seconds=40")
    player.advance()
    page.clock.fast_forward(10_000)
    expect(speech).to_contain_text("seconds left")
    player.solve()
    expect(speech).to_contain_text("Ann: Place 1, ruby, 4 points.")


@pytest.mark.parametrize("mode", ["solo", "table"])
def test_a_left_hand_gets_the_tray_on_the_left(player, server, page, mode):
    player.open(f"{server.url}?mode={mode}&level=kids")
    player.advance()
    player.tap("[aria-label=Pause]")
    page.get_by_role("switch", name="Tiles on the left").tap()
    page.reload()
    player.advance()
    card = page.locator("[data-seat='1'] .card")
    assert all(player.squares(name, 1)[0].x < centre(card).x for name in player.tiles(1))
    player.solve(1)
    expect(page.get_by_role("log")).to_contain_text("Ubongo!")
