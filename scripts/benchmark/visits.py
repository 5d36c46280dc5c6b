"""Visits to a site, timed inside the page from the start of its navigation."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page

from harness.player import Player
from harness.server import PagesServer
from harness.snapshots import SHORT_OF_MEMORY, wait_for_snapshot
from tooling.programs import CHROMIUM_FLAGS, system_chromium

POLL_SECONDS = 0.2
MOST_POLLS = 25
# The tap that starts the game is made for the player, as soon as it can be.
TIME_THE_START = """
const when = (name, value) => new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.getAttribute(name) === value) resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: [name] });
});
window.started = when("data-engine", "ready");
window.playable = when("data-phase", "solving");
when("data-phase", "waiting").then(() => document.querySelector("[data-action=next]").click());"""
GAME = "?mode=solo&practice=7&seed=benchmark"


class Visit(NamedTuple):
    seconds: float  # until the engine is ready
    megabytes: float


class LaterVisit(NamedTuple):
    seconds: float
    until_tile: float  # seconds until one can be moved


def first_visit(browser: Browser, folder: Path, until: str, *, settled: bool = True) -> Visit:
    """Caches start empty, and bytes count until `data-UNTIL` is ready."""
    with PagesServer(folder) as server, browser.new_context() as context:
        page = _timed_page(context)
        if settled:
            _wait_until_idle(browser)
        page.goto(server.url)
        page.wait_for_selector(f"html[data-{until}=ready]", state="attached", timeout=120_000)
        return Visit(page.evaluate("started") / 1000, sum(each.size for each in server.log) / 1e6)


class Tablet:
    """A browser profile that has been to the site. Each visit restarts its browser."""

    def __init__(self, chromium: BrowserType, profile: Path, url: str) -> None:
        self._chromium, self._profile, self._url = chromium, profile, url
        with self._browser() as context:
            page = context.new_page()
            Player(page).open(url)
            wait_for_snapshot(page)

    def visit(self, *, snapshot: bool) -> LaterVisit:
        with self._browser() as context:
            page = _timed_page(context)
            if not snapshot:
                page.add_init_script(SHORT_OF_MEMORY)
            assert context.browser
            _wait_until_idle(context.browser)
            page.goto(f"{self._url}{GAME}{time.time_ns()}")
            return LaterVisit(page.evaluate("started") / 1000, page.evaluate("playable") / 1000)

    @contextmanager
    def _browser(self) -> Iterator[BrowserContext]:
        with self._chromium.launch_persistent_context(
            self._profile, executable_path=system_chromium(), args=CHROMIUM_FLAGS
        ) as context:
            yield context


def _timed_page(context: BrowserContext) -> Page:
    page = context.new_page()
    page.add_init_script(TIME_THE_START)
    return page


def _wait_until_idle(browser: Browser) -> None:
    """Chromium keeps two cores busy for most of a second after it opens a window."""
    devtools = browser.new_browser_cdp_session()

    def used() -> float:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    for _ in range(MOST_POLLS):
        before = used()
        time.sleep(POLL_SECONDS)
        if abs(used() - before) < POLL_SECONDS / 5:
            break
    devtools.detach()
