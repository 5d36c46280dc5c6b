"""Times a first visit to the lesson on a slow line, beside a release whose lesson needed Python."""

import os
import sys
import time
from collections.abc import Iterator
from functools import partial
from http.server import BaseHTTPRequestHandler
from io import BufferedIOBase
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from harness.server import PagesServer
from tooling import steps

from .against import build_site, report, take_turns, unpack
from .support import chromium, site
from .visits import timed_page, wait_until_idle

RELEASE = "918beff"
BYTES_A_SECOND = 4_000_000 / 8
PACKET_BYTES = 4096
# A sender that is this many seconds late may catch up, so that oversleeping costs no bandwidth.
SLACK_SECONDS = 0.01
TURNS = int(os.environ.get("UBONGO_TURNS", "7"))


class LessonVisit(NamedTuple):
    until_tile: float  # the seconds until a tile can be dragged
    until_engine: float  # the seconds until the engine is ready


class SlowServer(PagesServer):
    """A server whose responses all share one slow line, and take turns on it packet by packet."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._free_at = 0.0
        self._lock = Lock()

    def answer(self, request: BaseHTTPRequestHandler) -> None:
        connection = request.wfile
        request.wfile = _SlowWriter(connection, self)
        try:
            super().answer(request)
        finally:
            request.wfile = connection

    def packets(self, data: bytes) -> Iterator[bytes]:
        """Yield the data in packets, each at the time when it would have crossed the line."""
        for start in range(0, len(data), PACKET_BYTES):
            packet = data[start : start + PACKET_BYTES]
            with self._lock:
                begins = max(self._free_at, time.monotonic() - SLACK_SECONDS)
                arrives = self._free_at = begins + len(packet) / BYTES_A_SECOND
            time.sleep(max(0, arrives - time.monotonic()))
            yield packet


class _SlowWriter(BufferedIOBase):
    def __init__(self, connection: BufferedIOBase, server: SlowServer) -> None:
        self._connection, self._server = connection, server

    def write(self, data: Any) -> int:
        return sum(map(self._connection.write, self._server.packets(bytes(data))))


def run() -> None:
    try:
        our_site, their_site = site(), build_site(unpack(RELEASE))
    except steps.StepFailed as failure:
        sys.exit(str(failure))
    with chromium() as browser:
        ours, theirs = take_turns(
            partial(_visit, browser, our_site), partial(_visit, browser, their_site), TURNS
        )
    engine = [visit.until_engine for visit in ours]
    print("first visit to #lesson at 4 Mbit/s: seconds, and the median ratio with its range")
    report("a tile moves / engine ready (0.2)", [visit.until_tile for visit in ours], engine)
    report(f"engine ready / {RELEASE} (1.05)", engine, [visit.until_engine for visit in theirs])


def _visit(browser: Browser, folder: Path) -> LessonVisit:
    """Open the lesson of the site in `folder` with empty caches, and return the times it took."""
    with SlowServer(folder) as server, browser.new_context() as context:
        page = timed_page(context)
        wait_until_idle(browser)
        page.goto(f"{server.url}#lesson")
        return LessonVisit(page.evaluate("playable") / 1000, page.evaluate("started") / 1000)
