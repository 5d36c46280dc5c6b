"""A browser and the built site, for the benchmarks that need them."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from harness.runtime import Runtime
from harness.server import PagesServer
from tooling import CACHE, ROOT
from tooling.programs import CHROMIUM_FLAGS, set_up_chromium, system_chromium
from tooling.site import current_site
from tooling.steps import run


def site() -> Path:
    prebuilt = os.environ.get("UBONGO_SITE")
    return Path(prebuilt).resolve() if prebuilt else current_site()


def released_source(commit: str) -> Path:
    folder = CACHE / f"release-{commit}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        archive = folder.with_suffix(".tar")
        run("take the release from the history", "git", "archive", "-o", archive, commit, cwd=ROOT)
        shutil.unpack_archive(archive, folder)
    return folder


def released_site(commit: str) -> Path:
    """As that release's own scripts build it."""
    folder = released_source(commit)
    if not (folder / "dist" / "site").is_dir():
        run("build the release", sys.executable, folder / "scripts" / "build.py")
    return folder / "dist" / "site"


@contextmanager
def chromium() -> Iterator[Browser]:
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
    """The engine in the site's own worker. `Runtime.timed` measures requests to it."""
    with PagesServer(site()) as server, chromium() as browser:
        yield Runtime(browser.new_page(), server)


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * rank // 100)]
