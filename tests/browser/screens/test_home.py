import re
from datetime import date

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.fingers import Point


def test_home_works_while_the_engine_loads(player, server, page):
    server.stall("*.wasm")
    page.goto(server.url)
    player.wait_for("menu")
    expect(page.get_by_role("progressbar")).to_be_visible()
    for name in ("Add a player", "Fox", "Easy", "Bear"):
        player.press(name)
    expect(player.button("Bear")).to_have_attribute("aria-pressed", "true")
    player.press("Play")
    player.wait_for("solving")
    server.mend()
    player.skip_lessons()
    expect(page.locator(".chip .name")).to_have_text(["Fox", "Cat", "Bear"])
    assert player.wait_for("solving", "waiting") == "waiting"  # so that the tablet is handed over
    player.advance()
    assert len(player.tiles(1)) == 3


@pytest.mark.empty_device
def test_a_first_visit_asks_who_is_playing_while_the_engine_loads(player, server, page):
    server.stall("*.wasm")
    player.resize(320, 568)
    page.goto(server.url)
    player.wait_for("menu")
    assert page.locator("main :is(button, input, select, a)").count() <= 16
    assert page.locator(".page").evaluate("(page) => page.scrollHeight <= page.clientHeight")
    for name in ("Frog", "Add another", "More animals", "Hippo", "Expert"):
        player.press(name)
    page.get_by_label("Name, if you like").fill("Papa")
    page.reload()
    player.tap("[data-action=next]")
    expect(page.locator(".member")).to_have_text(["Frog", "Papa"])
    server.mend()
    player.start("Play")
    player.advance()
    assert len(player.tiles(2)) == 5  # the higher level has the first turn


def test_home_has_few_controls_and_one_tap_leads_to_a_tile(player, server, page, fingers):
    player.resize(320, 568)
    player.open(server.url)
    assert page.locator("main :is(button, input, select, a)").count() <= 16
    assert page.locator(".home").evaluate("(home) => home.scrollHeight <= home.clientHeight")
    player.press("Journey")
    page.locator(".hand").wait_for()
    start = player.squares("O4")[0]
    fingers.down(start)
    fingers.move(Point(start.x, start.y - 60))
    expect(page.locator(".tile.held")).to_have_count(1)
    fingers.up()
    page.reload()
    player.press("Skip")
    expect(page.locator(".bar").get_by_text("Puzzle 61")).to_be_visible()


def test_the_options_set_up_a_match_and_are_remembered(player, server, page):
    player.open(f"{server.url}#profile")
    page.get_by_label("Name, if you like").fill("<b>Mia</b>, bot:hard")
    player.press("Done")
    player.open_options()
    player.press("Add a bot")
    page.get_by_label("bot:hard: Level").select_option("Hard")
    page.get_by_label("bot:hard: Time").select_option("120 s")
    for choice in ("Take turns", "Race", "Fixed prizes"):
        page.get_by_role("radio", name=choice).tap()
    player.open(server.url)
    player.open_options()
    expect(page.get_by_text("too small")).to_have_count(0)
    player.resize(390, 780)
    expect(page.get_by_text("too small")).to_be_visible()
    page.get_by_role("radio", name="Take turns").tap()
    player.start("Play")
    expect(page.locator(".chip .name")).to_have_text(["<b>Mia</b>, bot:hard", "Bear", "Sleepy"])
    player.advance()
    assert len(player.tiles(1)) == 4
    assert page.get_by_role("timer").inner_text().startswith(("2:00", "1:"))
    player.leave()
    expect(page.locator(".together .primary")).to_have_text("Continue Round 1")
    expect(page.locator(".resume")).to_have_count(0)


def test_whoever_is_playing_has_a_seat_in_a_large_family(player, server):
    player.store(server.url, stored_family(6, 0, 0, date.today()))
    player.page.goto(server.url)
    player.press("Elephant")
    expect(player.button("Quick")).to_have_accessible_name(
        re.compile("Cat, Bear, Rabbit, Elephant")
    )


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("mode=solo&level=<i>insane&utm=x", "“level” cannot be “<i>insane”"),
        ("seconds=3", "“seconds” cannot be “3”"),
        ("mode=solo&journey=361", "“journey” cannot be “361”"),
        pytest.param("mode=hotseat&players=" + "x" * 10_000, "“players” is too long", id="long"),
    ],
)
def test_a_bad_value_opens_the_menu_with_a_message(player, server, page, query, message):
    player.open(f"{server.url}?{query}")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert player.phase == "menu"
