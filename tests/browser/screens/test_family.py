"""Each player has their own of everything."""

import json
import re
from datetime import UTC, date, datetime
from pathlib import Path

from playwright.sync_api import expect

from families import stored_family
from harness.saves import finish_from_a_save

RELEASED = Path(__file__).parents[2] / "fixtures" / "storage-34c6c53.json"
DAY_MS = 86_400_000


def test_two_players_alternate_for_three_days(player, server, page):
    def own_page(name):
        player.press(name)
        player.press(f"{name}:")
        page.locator(".month").wait_for()
        text = page.locator(".boxes").inner_text()
        days = page.locator(".month button:has(.gem)").count()
        player.back()
        return text, days

    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.open(server.url)
    for day in range(3):
        player.start("Daily five")
        finish_from_a_save(player)
        player.press("Menu")
        expect(page.get_by_role("button", name=f"Calendar, {day + 1} day")).to_be_visible()
        player.press("Bear")
        expect(player.button("Daily five")).to_be_visible()
        expect(player.button("Calendar")).not_to_contain_text("in a row")
        player.start("Journey")
        player.solve()
        player.press("Map")
        player.leave()
        if day == 1:
            player.press("More games")
            player.pick("Practice")
            player.press("Play")
            player.wait_for("solving")
            player.leave()
        player.press("Cat")
        expect(player.button("Done")).to_be_visible()
        expect(page.locator(".resume")).to_have_count(0)
        page.clock.fast_forward(DAY_MS)

    page.reload()
    (bear, bears_days), (cat, cats_days) = own_page("Bear"), own_page("Cat")
    assert (bears_days, cats_days) == (0, 3)
    for text, other, owned in [
        (cat, bear, ["3 days in a row", "Daily five · Finished"]),
        (bear, cat, ["3 of 360 puzzles", "Practice · Puzzle 1"]),
    ]:
        assert [line for line in owned if line not in text or line in other] == []


def test_what_the_release_stored_goes_whole_to_its_first_player(player, server, page):
    released = json.loads(RELEASED.read_bytes())
    player.set_the_date(datetime(2026, 12, 26, 12, tzinfo=UTC))
    player.store(server.url, released)
    player.open(server.url)
    expect(page.locator(".member")).to_have_text(["Mia", "Papa"])
    expect(player.button("Turn the sound on")).to_be_visible()
    expect(player.button("9 Rounds")).to_have_accessible_name("9 Rounds · Race · Mia, Papa, Sleepy")
    player.open_options("9 Rounds")
    expect(page.get_by_role("radio", name="Fixed prizes")).to_be_checked()
    player.leave()
    expect(player.button("Calendar")).to_contain_text("1 day in a row")
    player.press("Mia:")
    expect(page.locator(".records li").last).to_contain_text("5 puzzles")
    expect(page.locator(".recent li")).to_have_count(3)
    for game, score in [("Practice", 1), ("Daily five", 1), ("Race", 0)]:
        page.locator(".recent").get_by_role("button", name=game).first.tap()
        assert (player.advance(), player.scores()[1]) == ("solving", score)
        assert player.squares(player.tiles(1)[0], 1)[0].x < player.cells(1)[0].x  # left-handed
        while not page.locator(".own").count():
            player.back()
    runs = json.loads(page.evaluate("localStorage['ubongo:/ubongo/:records']"))["runs"]
    assert runs == json.loads(released["records"])["runs"]
    for name in ("Back", "Papa", "Papa:"):
        player.press(name)
    expect(page.get_by_text("in a row")).to_have_count(0)
    expect(page.locator(".recent, .records")).to_have_count(0)


def test_removing_a_player_asks_first_and_says_what_will_go(player, server, page):
    player.store(server.url, stored_family(2, 12, 3, date(2026, 1, 1)))
    player.open(f"{server.url}?mode=solo&journey=13")
    player.advance()
    player.leave()
    for name in ("Cat:", "Change", "Delete this player", "Keep", "Delete this player"):
        player.press(name)
    expect(page.get_by_role("heading")).to_have_text("Delete Cat?")
    losses = ["12 journey puzzles", "3 days in the calendar", "1 saved game"]
    expect(page.locator(".badges > span")).to_have_text(losses)
    player.confirm("Delete")
    expect(page.locator(".member")).to_have_text(["Bear"])
    page.go_forward()  # to pages that were about somebody who has gone
    keys = {key.split("/:")[1] for key in page.evaluate("Object.keys(localStorage)")}
    assert keys == {"person:p1", "records:p1", "reserve"}


def test_links_play_as_whom_they_name(player, server, page):
    for link in ("journey=1&players=Ann", "journey=31&players=bear"):
        player.open(f"{server.url}?mode=solo&{link}")
        player.play_to_the_end()
    player.leave()
    expect(page.locator(".member")).to_have_text(["Cat", "Bear", "Ann"])
    for name, stop in [("Cat", "61"), ("Ann", "4"), ("Bear", "34")]:
        player.press(name)
        expect(page.locator(".way-ahead .here text")).to_have_text(stop)


def test_a_match_leaves_a_trace(player, server, page):
    player.open(
        f"{server.url}?mode=hotseat&players=Bear,bot:easy&level=kids&seed=1&scoring=no-luck&rounds=3"
    )
    finish_from_a_save(player)
    for name in ("Menu", "Bear", "Bear:"):
        player.press(name)
    expect(page.get_by_text("1 win")).to_be_visible()


def test_the_journey_and_a_past_day(player, server, page):
    player.set_the_date(datetime(2031, 4, 7, 12, tzinfo=UTC))
    player.store(server.url, stored_family(1, 2, 0, date(2031, 4, 7)))
    player.open(f"{server.url}#journey")
    expect(player.button("Puzzle 6")).to_be_disabled()
    for name in ("The summit", "Puzzle 331"):
        player.press(name)
    assert player.wait_for("solving", "waiting") == "solving"
    expect(page.locator(".sets, .rolled, [role=timer]")).to_have_count(0)
    expect(page.locator(".landscape.land-11")).to_be_visible()
    player.press("Hint")
    page.locator(".adviser").wait_for()
    player.solve()
    expect(page.locator(".merits .won")).to_have_text(["Solved"])
    player.press("Again")
    player.solve()
    expect(page.locator(".merits .won")).to_have_count(3)
    expect(page.locator(".hop li")).to_have_text(["331", "332", "333", "334"])
    hopper, is_hopping = page.locator(".hopper"), "(hopper) => hopper.getAnimations().length > 0"
    hopper.evaluate("(hopper) => hopper.style.setProperty('--hop-time', '99s')")
    assert not hopper.evaluate(is_hopping)
    page.emulate_media(reduced_motion="no-preference")
    assert hopper.evaluate(is_hopping)
    page.get_by_role("heading").tap()
    assert not hopper.evaluate(is_hopping)
    page.emulate_media(reduced_motion="reduce")
    player.press("Map")
    expect(player.button("Puzzle 331")).to_have_accessible_name(
        "Puzzle 331, emerald, sapphire, ruby"
    )
    expect(player.button("Puzzle 331").locator(".body")).to_have_count(5)

    for name in ("Back", "Calendar", "5 Apr"):
        player.press(name)
    finish_from_a_save(player)
    expect(page.get_by_text("Too late to count for your streak")).to_be_visible()
    player.press("Play again")
    expect(page.get_by_role("heading", name="Daily five, 5 Apr")).to_be_visible()
    player.back()
    expect(player.button("5 Apr")).to_have_accessible_name(
        re.compile("ruby, 0:.*Too late to count for your streak")
    )
    expect(page.get_by_text(re.compile("days? in a row"))).to_have_count(0)
    expect(player.button("8 Apr")).to_be_disabled()
    player.back()
    expect(page.locator(".week .gem")).to_have_count(1)
    expect(page.locator(".week > span > .gem")).to_have_count(0)  # as a day that was kept is drawn
