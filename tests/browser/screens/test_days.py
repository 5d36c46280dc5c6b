"""The daily five, where it meets links, skips and the calendar."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.saves import finish_from_a_save


@pytest.fixture(autouse=True)
def _today(player, server):
    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.store(server.url, stored_family(1, 0, 0, date(2031, 4, 7)))


def test_neither_a_stray_skip_nor_a_friends_link_costs_the_day(player, server, page):
    player.open(server.url)
    player.press("Daily five")
    player.solve()
    player.wait_for("solving")
    player.press("Skip")
    expect(page.get_by_text("With a skip, the day is not in your streak")).to_be_visible()
    player.advance()

    player.open(f"{server.url}?mode=solo&daily=2031-04-07&generator=1&beat=999000).")
    assert (player.advance(), player.scores()) == ("solving", {1: 1})
    finish_from_a_save(player)
    expect(page.get_by_text("You won the challenge!")).to_be_visible()
    expect(page.get_by_text("you had seen these puzzles")).to_have_count(0)
    expect(page.get_by_text("1 day in a row")).to_be_visible()

    player.press("Play again")
    assert player.wait_for("waiting", "solving") == "waiting"
    expect(page.get_by_text("You have already done this day")).to_be_visible()

    player.open(f"{server.url}?mode=solo&daily=2031-04-07&beat=1")
    player.press("My result")
    expect(page.get_by_text("Not quite this time")).to_be_visible()

    player.open(f"{server.url}#calendar")
    page.get_by_role("radio", name="Hard five").tap()
    for name in ("Back", "Done"):
        player.press(name)
    assert player.wait_for("over", "waiting", "solving") == "over"


def test_a_finished_day_hands_over_to_the_next_players_own_day(player, server, page):
    stored = stored_family(2, 0, 2, date(2031, 4, 7))
    stored["person:p1"] = stored["person:p1"].replace('"easy"', '"kids"')
    player.store(server.url, stored)
    player.open(server.url)
    outlines = page.locator(".outlines svg")
    expect(outlines).to_have_count(5)
    player.press("Daily five")
    finish_from_a_save(player)
    expect(page.locator(".days-in-a-row")).to_have_text(re.compile(r"3 days in a row\s*Your best"))
    expect(page.locator(".gathering li").first).to_contain_text("0:0")
    expect(page.locator(".gathering li").last).to_contain_text("Not yet")
    expect(page.locator(".review .body")).to_have_count(5)  # no solution is given away

    player.press("Bear’s turn")
    expect(page.get_by_role("heading", name="Daily three, 7 Apr")).to_be_visible()
    assert player.wait_for("waiting", "solving") == "waiting"
    finish_from_a_save(player)
    expect(page.locator(".primary")).to_have_text("Journey")
    player.press("Menu")
    expect(outlines.locator(".body")).to_have_count(3)

    page.clock.fast_forward(86_400_000)
    expect(outlines.locator(".body")).to_have_count(0)
    expect(outlines).to_have_count(3)


def test_a_skip_that_is_meant_goes_through(player, server, page):
    player.open(f"{server.url}?mode=solo&daily=today")
    player.advance()
    for name in ("Skip", "Skip it"):
        player.press(name)
    expect(page.locator("[data-tile]")).to_have_count(3)
    player.press("Skip")
    expect(page.locator("[data-tile]")).to_have_count(4)
    player.leave()
    expect(player.button("0 of 5")).to_be_visible()


def test_home_and_the_calendar_lead_to_the_day_that_saves_the_streak(player, server, page):
    player.store(server.url, stored_family(1, 0, 3, date(2031, 4, 6)))
    player.open(server.url)
    player.press("Calendar, Catch up 6 Apr")
    player.press("Catch up 6 Apr")
    expect(page.locator("[data-tile]")).to_have_count(2)
    assert page.evaluate("Object.values(localStorage).join()").count('"daily":"2031-04-06"')


def test_the_calendar_opens_at_today_and_a_players_page_at_its_top(player, server, page):
    page.clock.set_system_time(datetime(2031, 4, 30, 12, tzinfo=UTC))
    player.resize(667, 375)
    player.open(f"{server.url}#calendar")
    expect(page.locator("[aria-current=date]")).to_be_in_viewport(ratio=1)
    for name in ("Back", "Cat:"):
        player.press(name)
    page.locator(".own .month").wait_for()
    assert page.locator(".own").evaluate("(it) => it.scrollTop") == 0
