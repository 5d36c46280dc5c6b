"""What the benchmarks share: the built site, a browser, and the engine in Pyodide."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, sync_playwright

from harness.runtime import Runtime
from harness.server import PagesServer
from tooling.programs import CHROMIUM_FLAGS, set_up_chromium, system_chromium
from tooling.site import current_site

FRAME_MS = 16
ROLL_MS = 1800  # how long the die rolls, as in web/src/play/pacing.ts


def site() -> Path:
    """Return the folder that UBONGO_SITE names, or else dist/site, rebuilt if it is outdated."""
    prebuilt = os.environ.get("UBONGO_SITE")
    return Path(prebuilt).resolve() if prebuilt else current_site()


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start Chromium, installing it if need be, and print its version."""
    set_up_chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=system_chromium(), args=CHROMIUM_FLAGS
        ) as browser,
    ):
        print(f"Chromium {browser.version}, {os.cpu_count()} cores")
        yield browser


@contextmanager
def pyodide() -> Iterator[Runtime]:
    """Start the engine in the site's own worker. `Runtime.timed` measures requests to it."""
    with PagesServer(site()) as server, chromium() as browser:
        yield Runtime(browser.new_page(), server)


def main_thread_seconds(devtools: CDPSession) -> dict[str, float]:
    """Return Chromium's running totals for a page, such as "ScriptDuration", by name.

    The session must have sent `Performance.enable`.
    """
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return {metric["name"]: metric["value"] for metric in metrics}


def percentile(values: Sequence[float], rank: int) -> float:
    """Return the value below which `rank` percent of the values lie."""
    return sorted(values)[min(len(values) - 1, len(values) * rank // 100)]
