"""What must fit a small phone without scrolling, and where a page that scrolls begins."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.fingers import Point

CONTROLS = "main :is(button, input, select, a)"


def fits(page, selector):
    return page.locator(selector).evaluate("(box) => box.scrollHeight <= box.clientHeight")


@pytest.mark.empty_device
def test_the_question_who_is_playing_fits(player, server, page):
    server.stall("*.wasm")
    player.resize(320, 568)
    page.goto(server.url)
    player.wait_for("menu")
    assert page.locator(CONTROLS).count() <= 16
    assert fits(page, ".page")


def test_home_and_the_set_up_fit_and_one_tap_leads_to_a_tile(player, server, page, fingers):
    player.resize(320, 568)
    player.open(server.url)
    assert page.locator(CONTROLS).count() <= 16
    assert fits(page, ".home")
    player.press("Quick")
    assert fits(page, ".picker")
    for name in ("Back", "Journey"):
        player.press(name)
    page.locator(".hand").wait_for()
    player.wait_for("solving")
    start = player.squares("O4")[0]
    fingers.down(start)
    fingers.move(Point(start.x, start.y - 60))
    expect(page.locator(".tile.held")).to_have_count(1)


def test_the_calendar_opens_at_today_and_a_players_page_at_its_top(player, server, page):
    player.set_the_date(datetime(2031, 4, 30, 12, tzinfo=UTC))
    player.resize(667, 375)
    player.open(f"{server.url}#calendar")
    expect(page.locator("[aria-current=date]")).to_be_in_viewport(ratio=1)
    for name in ("Back", "Cat:"):
        player.press(name)
    page.locator(".own .month").wait_for()
    assert page.locator(".own").evaluate("(it) => it.scrollTop") == 0
