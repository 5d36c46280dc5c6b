"""One visit to the menu, and then no server, no HTTP cache and a restarted browser."""

from collections import Counter

import pytest

from harness.blocks import BlockPlayer
from harness.player import Player
from harness.snapshots import SHORT_OF_MEMORY
from harness.unpainted import UNPAINTED

SIZE_OF = """async (path) => (await (await fetch(path)).arrayBuffer()).byteLength"""
GAMES = [
    "mode=solo&puzzles=5&lang=en",
    "mode=solo&journey=200",
    "mode=table&lang=mn",
]


@pytest.fixture
def launch(browser_type, browser_type_launch_args, browser_context_args, tmp_path):
    """Return a function that starts a browser, each time with the same profile."""
    options = {**browser_type_launch_args, **browser_context_args, "service_workers": "allow"}

    def start():
        context = browser_type.launch_persistent_context(tmp_path, **options)
        context.add_init_script(UNPAINTED)
        context.add_init_script(SHORT_OF_MEMORY)  # With no snapshot, each start needs every file.
        return context

    return start


def test_one_visit_is_enough_for_every_mode_and_file(launch, server, site):
    with launch() as browser:
        page = browser.pages[0]
        page.goto(server.url)
        page.get_by_text("Works offline").wait_for(timeout=60_000)
        browser.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    downloads = Counter(each.path for each in server.log if each.path.startswith("runtime/"))
    assert list(downloads.values()) == [1] * len(list(site.glob("runtime/*/*")))

    with launch() as browser:
        page = browser.pages[0]
        player = Player(page)
        for game in GAMES:
            player.open(f"{server.url}?{game}&level=kids&seed=offline&from=anywhere")
            assert player.advance() == "solving"
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        player.solve(player.seats()[0])

        builder = BlockPlayer(page)
        builder.open(f"{server.url}?mode=hotseat&grid=blocks&level=kids&seed=offline&lang=de")
        builder.advance()
        builder.solve()
        assert builder.wait_for("waiting") == "waiting"

        for file in site.rglob("*.*"):
            if file.name not in ("sw.js", "preview.png"):
                path = file.relative_to(site).as_posix()
                assert page.evaluate(SIZE_OF, path) == file.stat().st_size, path

        page.goto(f"{server.url}embed.html?any=query")
        assert page.locator("ubongo-game").count() > 0
