"""Makes first and later visits to a site, timed in the page from the start of its navigation."""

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
# Notes when the engine is ready and when a tile can be moved, and starts the game at once.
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
    megabytes: float  # that the server has sent


class LaterVisit(NamedTuple):
    seconds: float  # until the engine is ready
    until_tile: float  # the seconds until a tile can be moved


class SentForHome(NamedTuple):
    kilobytes: float  # without the fonts
    font_kilobytes: float  # home shows in the system's font until these have come


def first_visit(browser: Browser, folder: Path, until: str, *, settled: bool = True) -> Visit:
    """Visit the site in `folder` with empty caches, and return the time and the bytes it took.

    Bytes count until the page marks `until` as ready: "engine", or "offline" for the offline copy.
    With `settled`, the visit begins only once the browser has finished opening its window.
    """
    with PagesServer(folder) as server, browser.new_context() as context:
        page = timed_page(context)
        if settled:
            wait_until_idle(browser)
        page.goto(server.url)
        page.wait_for_selector(f"html[data-{until}=ready]", state="attached", timeout=120_000)
        return Visit(page.evaluate("started") / 1000, sum(each.size for each in server.log) / 1e6)


def sent_for_home(browser: Browser, folder: Path) -> SentForHome:
    """Return how much the site has sent by the time home is drawn, with the engine held back."""
    with PagesServer(folder) as server, browser.new_context() as context:
        server.stall("assets/worker-*")
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_selector("html[data-phase=menu]", state="attached")
        page.evaluate("document.fonts.ready.then(() => {})")
        sent = [file for file in server.log if not file.path.startswith("assets/worker-")]
    font_bytes = sum(file.size for file in sent if file.path.endswith(".woff2"))
    other_bytes = sum(file.size for file in sent) - font_bytes
    return SentForHome(other_bytes / 1e3, font_bytes / 1e3)


class Tablet:
    """A browser profile that holds the site's offline copy and a snapshot of its engine."""

    def __init__(self, chromium: BrowserType, profile: Path, url: str) -> None:
        self._chromium, self._profile, self._url = chromium, profile, url
        with self._browser() as context:
            page = context.new_page()
            Player(page).open(url)
            wait_for_snapshot(page)

    def visit(self, *, snapshot: bool) -> LaterVisit:
        """Restart the browser and time a link to a new game, with or without the snapshot."""
        with self._browser() as context:
            page = timed_page(context)
            if not snapshot:
                page.add_init_script(SHORT_OF_MEMORY)  # such a device uses no snapshot
            assert context.browser
            wait_until_idle(context.browser)
            page.goto(f"{self._url}{GAME}{time.time_ns()}")
            return LaterVisit(page.evaluate("started") / 1000, page.evaluate("playable") / 1000)

    @contextmanager
    def _browser(self) -> Iterator[BrowserContext]:
        """Start the browser with this profile, and close it afterwards."""
        with self._chromium.launch_persistent_context(
            self._profile, executable_path=system_chromium(), args=CHROMIUM_FLAGS
        ) as context:
            yield context


def timed_page(context: BrowserContext) -> Page:
    """Open a page that notes its times in the promises `started` and `playable`."""
    page = context.new_page()
    page.add_init_script(TIME_THE_START)
    return page


def wait_until_idle(browser: Browser) -> None:
    """Wait until the browser uses little CPU. A new window keeps it busy for most of a second."""
    devtools = browser.new_browser_cdp_session()

    def cpu_seconds() -> float:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    for _ in range(MOST_POLLS):
        before = cpu_seconds()
        time.sleep(POLL_SECONDS)
        if abs(cpu_seconds() - before) < POLL_SECONDS / 5:
            break
    devtools.detach()
