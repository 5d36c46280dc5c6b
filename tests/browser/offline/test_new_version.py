"""Two real builds of the game, and the switch from one to the other."""

import pytest
from playwright.sync_api import expect

from harness.next_release import USES_NEXT_RELEASE
from harness.player import Player

pytestmark = [pytest.mark.browser_context_args(service_workers="allow"), USES_NEXT_RELEASE]


def test_try_again_finds_a_release_that_landed_during_the_first_visit(player, server, next_site):
    server.drop("*.whl")  # as the release does, to the page that came just before it
    player.page.goto(f"{server.url}?mode=solo")
    retry = player.page.get_by_role("button", name="Try again")
    retry.wait_for(timeout=60_000)
    server.folder = next_site
    server.mend()
    retry.tap()
    player.page.wait_for_selector("[data-edition=next][data-engine=ready]", state="attached")
    assert player.advance() == "solving"


def test_it_is_offered_in_the_menu_and_leaves_a_game_alone(context, player, server, next_site):
    game = player.page
    player.open(f"{server.url}?mode=solo&puzzles=5&level=kids&seed=update")
    game.wait_for_selector("html[data-offline=ready]", state="attached")
    player.advance()
    server.folder = next_site
    server.log.clear()

    menu = Player(context.new_page())
    menu.open(server.url)
    offer = menu.page.get_by_role("button", name="Update game")
    offer.wait_for()
    assert menu.page.get_attribute("html", "data-edition") is None
    assert [each for each in server.log if each.path.endswith(".wasm")] == []

    server.stop()
    offer.tap()
    menu.page.wait_for_selector("[data-edition=next][data-offline=ready]", state="attached")
    expect(offer).to_have_count(0)

    game.bring_to_front()
    expect(game.get_by_role("button", name="Update game")).to_have_count(0)
    assert game.get_attribute("html", "data-edition") is None
    player.advance()
    player.solve()
