"""Hints, the review, challenges and records."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.codes import read_qr
from harness.saves import finish_from_a_save

OWN_PUZZLE = "?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx"


def skip(player):
    board = player.page.query_selector("[data-seat]")
    player.press("Skip")
    board.wait_for_element_state("hidden")


def test_a_run_its_review_its_record_and_its_challenge(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=kids")
    player.advance()
    skipped = (player.tiles(), len(player.cells()))
    skip(player)
    finish_from_a_save(player)
    player.wait_for_a_recorded_run()
    expect(page.get_by_text("New record!")).to_have_count(0)
    expect(page.locator(".review li")).to_have_count(6)
    expect(page.locator(".review li").first).to_contain_text("Skipped")
    expect(page.locator(".review [data-solution] .body")).to_have_count(2)
    expect(page.locator(".review .body")).to_have_count(12)

    for name in ("Puzzle 1", "Play again"):
        player.press(name)
    player.wait_for("solving")
    assert (player.tiles(), len(player.cells())) == skipped
    player.play_to_the_end()
    player.press("Back")
    expect(page.locator(".review li")).to_have_count(6)
    player.press("Challenge a friend")
    link = read_qr(page)
    player.press("Menu")
    player.press("Cat:")
    expect(page.locator(".records li")).to_contain_text("5 puzzles")
    expect(page.locator(".records li")).to_have_count(1)

    player.open(link)
    expect(page.locator(".panel")).to_contain_text("To beat")
    expect(page.locator(".panel")).to_contain_text("the challenge does not count")
    player.advance()
    assert (player.tiles(), len(player.cells())) == skipped


def test_hints_come_in_steps_on_a_puzzle_of_ones_own(player, server, page):
    player.open(server.url + OWN_PUZZLE)
    player.advance()
    player.place("I3", player.cells()[6:9])  # across the third row, which cuts off the last
    player.press("Hint")
    expect(page.locator(".bubble")).to_contain_text("None of your other tiles fits")
    player.press("Hint")
    expect(page.locator(".tile.hinted")).to_have_attribute("data-tile", "I3")
    player.carry("I3", player.squares("P5"))
    player.fingers.up()
    player.press("Hint")
    expect(page.locator("[data-tile][data-marked]")).to_have_count(1)
    expect(page.locator(".bubble")).to_contain_text("Start with this tile.")
    player.press("Hint")
    expect(page.locator(".hint .dashed")).to_be_visible()
    player.play_to_the_end()
    expect(page.locator(".review li")).to_contain_text("Hint")


def test_a_challenge_that_is_lost_by_a_whisker_says_so(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=solo&puzzle=I2-L3_xxx.xxo&beat=62000")
    player.advance()
    *first, last = player.plan().items()
    player.place(*first[0])
    player.orient(*last)
    player.carry(*last)
    player.stop_the_clock()
    page.clock.run_for(250)  # a beat, which stores the clock
    label = "Object.entries(localStorage).find(([key]) => key.includes(':game:'))[1]"
    page.clock.fast_forward(62_500 - json.loads(page.evaluate(label))["clock"])
    player.fingers.up()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1")
    page.clock.resume()
    player.wait_for("over")
    expect(page.get_by_role("heading", name="Not quite this time")).to_be_visible()
    expect(page.locator(".badges")).to_have_text(re.compile(r"1:02\.[1-9]\s+To beat: 1:02\.0"))
    expect(page.locator(".confetti")).to_have_count(0)


@pytest.mark.browser_context_args(timezone_id="Asia/Ulaanbaatar")
def test_the_daily_five_go_by_the_local_date_and_start_a_streak(player, server, page):
    player.set_the_date(datetime(2031, 4, 4, 20, tzinfo=UTC))
    player.open(server.url)
    player.start("Daily five")
    finish_from_a_save(player)
    assert player.scores() == {1: 5}
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("Challenge a friend")
    expect(page.get_by_role("status")).to_contain_text("Copied")
    link = r"\?mode=solo&daily=2031-04-05&generator=1&beat=\d+"
    shared = r"Ubongo 2031-04-05 · Daily five\n✅{5} .* 🔥1\n.*" + link
    assert re.fullmatch(shared, page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator(".days-end")).to_contain_text("Daily five, 5 Apr")

    player.press("Menu")
    expect(player.button("Done")).to_be_visible()
    page.clock.fast_forward(86_400_000)
    expect(player.button("Daily five")).to_be_visible()
    for name in ("Cat:", "Daily five · Finished · 5 Apr", "Play again"):
        player.press(name)
    expect(page.get_by_role("heading", name="Daily five, 5 Apr")).to_be_visible()
    for name in ("Menu", "Daily five"):
        player.press(name)
    player.wait_for("solving")
    for name in ("Skip", "Skip it"):
        player.press(name)
    for _ in range(4):
        player.wait_for("solving")
        skip(player)
    expect(page.locator(".days-end")).to_contain_text(re.compile("6 Apr.*With a skip", re.DOTALL))
    player.press("Challenge a friend")
    assert read_qr(page).endswith("?mode=solo&daily=2031-04-06&generator=1")
    expect(page.get_by_role("status")).to_contain_text("Copied")
    assert re.search(r"\n❌{5} [^🔥]*$", page.evaluate("navigator.clipboard.readText()"))


def test_practice_keeps_its_place(player, server, page):
    player.open(f"{server.url}?mode=solo&practice=4")
    player.advance()
    player.solve()
    player.wait_for("solving")
    player.press("Pause")
    player.press("Finish practice")
    player.wait_for("over")
    player.open(server.url)
    player.press("More games")
    player.pick("Practice")
    player.start("Play")
    page.locator(".solo").wait_for()
    player.wait_for("solving")
    assert len(player.tiles()) == 3
