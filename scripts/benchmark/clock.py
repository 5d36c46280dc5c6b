"""Measures the time that scripts take while the clock of a four-seat game runs and nobody moves."""

from statistics import median

from playwright.sync_api import Browser

from harness.player import Player
from harness.server import PagesServer

from .frames import FOUR_SEATS, TABLET
from .support import chromium, main_thread_seconds, site

TURNS = 5
WATCHED_SECONDS = 8


def run() -> None:
    with PagesServer(site()) as server, chromium() as browser:
        times = [_script_milliseconds_per_second(browser, server.url) for _ in range(TURNS)]
    print(f"scripts in each second: {median(times):.2f} ms")


def _script_milliseconds_per_second(browser: Browser, site_url: str) -> float:
    """Open a game, leave it alone, and return how long scripts run in each second."""
    with browser.new_page(viewport=TABLET, has_touch=True, service_workers="block") as page:
        player = Player(page)
        player.open(site_url + FOUR_SEATS)
        player.advance()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.wait_for_timeout(1000)  # for the tiles to arrive
        before = main_thread_seconds(devtools)["ScriptDuration"]
        page.wait_for_timeout(WATCHED_SECONDS * 1000)
        after = main_thread_seconds(devtools)["ScriptDuration"]
    return (after - before) * 1000 / WATCHED_SECONDS
