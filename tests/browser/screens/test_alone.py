"""Playing alone fits who is playing."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.saves import skip_to_the_last_move

RELEASED = Path(__file__).parents[2] / "fixtures" / "storage-90cc490.json"
DAY_MS = 86_400_000
CONTROLS = "main :is(button, input, select, a)"


@pytest.mark.empty_device
@pytest.mark.parametrize(
    ("level", "tiles", "size"), [("Kids", 2, "Daily three"), ("Expert", 5, "Hard five")]
)
def test_every_solo_game_is_at_ones_own_level(player, server, page, level, tiles, size):
    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.open(server.url)
    for name in (level, "Let’s play"):
        player.press(name)
    player.start("Journey")
    player.advance()
    sizes = [len(player.tiles())]
    player.solve()
    player.wait_for("over")
    player.leave()
    player.press(size)
    player.advance()
    sizes.append(len(player.tiles()))
    skip_to_the_last_move(player)
    sizes.append(len(player.tiles()))
    player.solve_the_rest()
    player.press("Menu")
    expect(player.button("Calendar")).to_contain_text("1 day")
    expect(page.locator(".member:has(.done-today)")).to_have_text(["Cat"])
    page.clock.fast_forward(DAY_MS)
    expect(page.locator(".done-today")).to_have_count(0)
    for name in ("Journey", "More games"):
        player.press(name)
        if name == "More games":
            assert page.locator(CONTROLS).count() <= 16
            player.press("Play")
        player.advance()
        sizes.append(len(player.tiles()))
        player.leave()
    assert {abs(each - tiles) for each in sizes} <= {0, 1}
    player.press("Calendar")
    expect(player.button("7 Apr")).to_contain_text(size)
    page.get_by_role("radio", name="Daily five").tap()
    player.press("Back")
    expect(player.button("Daily five")).to_be_visible()


def test_a_released_player_is_where_they_were_and_their_animal_comes_home(player, server, page):
    player.store(server.url, json.loads(RELEASED.read_bytes()))
    player.open(server.url)
    expect(page.locator(".way-ahead .here text")).to_have_text("7")
    player.press("Map")
    expect(player.button("Puzzle 3")).to_have_accessible_name("Puzzle 3, emerald, sapphire, ruby")
    player.press("Build the giraffe")
    player.advance()
    tiles = player.tiles()
    player.solve_the_rest()
    expect(page.get_by_role("heading")).to_have_text("A giraffe!")
    player.press("Bonus puzzle")
    expect(page.locator(".example")).to_be_visible()
    player.play_to_the_end()
    player.press("Next puzzle")
    expect(page.locator(".bar")).to_contain_text("Puzzle 7")
    player.leave()
    expect(page.locator(".grazing .body")).to_have_count(len(tiles))
    player.press("Bear")
    expect(page.locator(".grazing")).to_have_count(0)


def test_the_ruby_fades_a_struggle_is_offered_an_easier_land_and_a_land_ends(player, server, page):
    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.store(server.url, stored_family(1, 0, 0, date(2031, 4, 7)))
    player.open(f"{server.url}?mode=solo&journey=89")
    player.advance()
    ruby = page.get_by_role("img", name="You can still win a ruby")
    expect(ruby).to_be_visible()
    page.clock.fast_forward(100_000)
    expect(ruby).to_have_count(0)
    player.solve()
    player.press("Next puzzle")
    player.wait_for("solving")
    for _ in range(3):
        player.press("Hint")
    page.reload()  # a go at which hints have shown a place is still to be gone on with
    player.advance()
    expect(page.locator(".hint")).to_have_count(1)
    player.solve()
    expect(page.get_by_role("heading")).to_have_text("The acacia grove: you made it!")
    expect(page.locator(".parade .solution")).to_have_count(2)
    player.press("Try easier puzzles")
    expect(page.locator(".bar")).to_contain_text("Puzzle 1")


def test_a_rush_to_its_end_and_ctrl_z(player, server, page):
    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.open(f"{server.url}#timed")
    player.pick("Rush", Level="Kids")
    player.start("Play")
    player.advance()
    name, target = next(iter(player.plan().items()))
    player.place(name, target)
    page.keyboard.press("Control+z")
    expect(page.locator("[data-placed]")).to_have_count(0)
    player.solve()
    player.advance()
    page.clock.fast_forward(100_000)
    expect(page.locator(".skipped [data-solution]")).to_be_visible()
    player.wait_for_a_recorded_run()
    player.press("Play again")
    assert player.wait_for("solving", "waiting") == "solving"
