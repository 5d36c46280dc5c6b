"""Script time while a four-seat clock just runs, against a release that redrew the whole page."""

from statistics import median

from playwright.sync_api import Browser

from harness.player import Player
from harness.server import PagesServer

from .frames import FOUR_SEATS, TABLET
from .support import chromium, released_site, site

RELEASE = "90cc490"
TURNS = 5
WATCHED_MS = 8000


def run() -> None:
    times: dict[str, list[float]] = {"now": [], RELEASE: []}
    with (
        PagesServer(site()) as now,
        PagesServer(released_site(RELEASE)) as then,
        chromium() as browser,
    ):
        for _ in range(TURNS):
            for name, server in zip(times, (now, then), strict=True):
                times[name].append(script_time(browser, server.url))
    ours, theirs = map(median, times.values())
    print(f"scripts in each second: {ours:.2f} ms, and in {RELEASE} {theirs:.2f} ms")
    print(f"ratio {ours / theirs:.2f}")


def script_time(browser: Browser, address: str) -> float:
    with browser.new_page(viewport=TABLET, has_touch=True, service_workers="block") as page:
        player = Player(page)
        player.open(address + FOUR_SEATS)
        player.advance()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")

        def seconds() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return float(
                next(each["value"] for each in metrics if each["name"] == "ScriptDuration")
            )

        page.wait_for_timeout(1000)
        before = seconds()
        page.wait_for_timeout(WATCHED_MS)
        return (seconds() - before) * 1e6 / WATCHED_MS
