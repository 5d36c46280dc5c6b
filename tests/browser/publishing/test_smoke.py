"""The one browser test that scripts/publish.py runs. It plays the site exactly as it was built."""

import pytest

from harness.player import Player
from tooling.programs import CHROMIUM_FLAGS, system_chromium

GAME = "?mode=hotseat&players=Ada&seconds=600&seed=smoke"


@pytest.fixture
def tablet(browser_type, browser_context_args, complaints, tmp_path):
    """Start a whole Chromium, as players and GitHub's runners have, and not the headless shell."""
    options = browser_context_args | {"service_workers": "allow"}
    options |= {"executable_path": system_chromium(), "args": CHROMIUM_FLAGS}
    with browser_type.launch_persistent_context(tmp_path, **options) as context:
        context.on("weberror", lambda failure: complaints.append(f"page error: {failure.error}"))
        yield context


def test_a_puzzle_is_solved_on_a_sub_path_and_the_game_goes_on_offline(server, tablet):
    page = tablet.pages[0]
    player = Player(page)
    player.open(server.url)
    page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=60_000)
    devtools = tablet.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

    player.open(server.url + GAME)
    player.advance()
    player.solve()
    player.advance()
    scores = player.scores()
    assert scores[1] > 0
    assert [each.path for each in server.log if each.status != 200] == []

    server.stop()
    devtools.send("Network.clearBrowserCache")
    page.reload()
    assert player.advance() == "solving"
    assert (player.round, player.scores()) == (2, scores)
    player.solve()
