import pytest
from playwright.sync_api import expect


def test_the_menu_works_while_the_engine_loads_and_a_game_is_two_taps_away(player, server, page):
    server.stall("*.wasm")
    page.goto(server.url)
    player.wait_for("menu")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).tap()
    player.wait_for("loading")
    server.mend()
    player.next()
    player.wait_for("solving")
    assert len(player.tiles()) == 3


def test_the_menu_sets_up_the_game(player, server, page):
    player.open(server.url)
    page.get_by_role("button", name="Add a player").tap()
    page.get_by_label("Name of player 1").fill("<b>Ann</b>, bot:hard")
    for choice in ("Hard", "90 s", "No luck"):
        page.get_by_role("radio", name=choice).tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    player.wait_for("waiting")
    assert page.locator(".chip .name").all_inner_texts() == [
        *["<b>Ann</b> bot:hard", "Player 2", "Player 3"]
    ]
    expect(page.get_by_role("timer")).to_have_text("1:30")
    player.advance()
    assert len(player.tiles()) == 4


def test_switching_handicaps_off_and_on_keeps_them(server, page):
    page.goto(server.url)
    switch = page.get_by_role("switch", name="Own level")
    switch.tap()
    page.get_by_label("Player 2: Level").select_option("Kids")
    switch.tap()
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    page.reload()
    switch.tap()
    expect(page.get_by_label("Player 2: Level")).to_have_value("Kids")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("mode=solo&level=<i>insane&utm=x", "“level” cannot be “<i>insane”"),
        ("seconds=3", "“seconds” cannot be “3”"),
        pytest.param("mode=hotseat&players=" + "x" * 10_000, "“players” is too long", id="long"),
    ],
)
def test_a_bad_value_opens_the_menu_with_a_message(player, server, page, query, message):
    player.open(f"{server.url}?{query}")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert player.phase == "menu"
