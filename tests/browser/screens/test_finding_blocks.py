"""The way from home into a game of blocks, and the code that is fetched on that way."""

from playwright.sync_api import expect

from harness.blocks import BlockPlayer, Place
from ubongo.game.lesson import BLOCK_LESSON

BLOCK_CODE = "assets/blocks-*.js"
HAS_BLOCK_CODE = "() => customElements.get('ubongo-block-seat') !== undefined"


def test_a_newcomer_finds_blocks_in_two_taps_and_is_taught_once(server, page, fingers):
    player = BlockPlayer(page, fingers)
    player.open(server.url)
    player.press("More games")
    assert not page.evaluate(HAS_BLOCK_CODE)
    page.get_by_role("radio", name="3D blocks").tap()
    player.press("Play")
    player.wait_for("solving")
    for step in BLOCK_LESSON.steps:
        expect(page.locator(".hand")).to_have_attribute("data-gesture", step.teaches)
        player.build(Place(step.tile, step.place))
    page.locator(".solo").wait_for()
    assert player.advance() == "solving"
    assert all(name.startswith("B") for name in player.tiles()) and player.floor()

    player.open(f"{server.url}?mode=solo&grid=blocks")
    player.wait_for("waiting")
    assert not page.get_by_role("button", name="Show me").count()


def test_a_game_waits_for_the_blocks_and_says_if_they_fail_to_load(player, server, page):
    server.drop(BLOCK_CODE)
    player.open(f"{server.url}?mode=solo&grid=blocks")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert player.phase == "loading"
    server.mend()
    player.press("Try again")
    player.button("Show me")
    assert player.advance() == "solving"
