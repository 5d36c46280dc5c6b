"""The way from home into a game of blocks, and the code that is fetched on that way."""

from playwright.sync_api import expect

from harness.blocks import BlockPlayer, Place
from harness.player import ENGINE_HAS_ANSWERED
from ubongo.game.lesson import BLOCK_LESSON
from ubongo.game.players.person import Person
from ubongo.storage import saves
from ubongo.storage.people import write_person

BLOCK_CODE = "assets/blocks-*.js"
HAS_BLOCK_CODE = "() => customElements.get('ubongo-block-seat') !== undefined"
STORED_SAVES = """() => Object.keys(localStorage)
  .filter((key) => key.includes(":save:"))
  .map((key) => localStorage[key])"""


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
    assert all(name.startswith("B") for name in player.tiles())

    player.open(f"{server.url}?mode=solo&grid=blocks")
    player.wait_for("waiting")
    assert not page.get_by_role("button", name="Show me").count()


def test_blocks_that_fail_to_load_get_a_message_and_a_retry(player, server, page):
    page.route(f"**/{BLOCK_CODE}", lambda route: route.abort())
    player.open(f"{server.url}?mode=solo&grid=blocks")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    assert player.phase == "loading"
    page.unroute_all()
    player.press("Try again")
    player.wait_for("waiting")
    player.button("Show me")
    assert player.advance() == "solving"


def test_a_tapped_game_does_not_start_before_its_blocks_have_loaded(player, server, page):
    ready_for_blocks = Person("cat", grid="blocks", taught_blocks=True)
    player.store(server.url, {"person:first": write_person(ready_for_blocks)})
    server.stall(BLOCK_CODE)
    player.open(f"{server.url}#timed")
    player.start("Play")
    page.evaluate(ENGINE_HAS_ANSWERED)
    [save] = page.evaluate(STORED_SAVES)
    assert (player.phase, saves.restore(save).host.state.phase) == ("loading", "ready")
    server.mend()
    player.wait_for("solving")
