"""Starts the site's worker once, and lets the pages of many tests use it.

Starting Python costs more than all the rest of a typical test. So a test's page gets a stand-in
for `Worker`, which sends each request through the test's server to the one real worker.

    page (worker_stand_in.js) ⇄ PagesServer ⇄ SharedEngine ⇄ worker (shared_worker.js)
"""

from itertools import count
from pathlib import Path
from queue import Queue
from threading import Event, Lock
from typing import Self

from playwright.sync_api import Browser

from .server import PagesServer
from .web_socket import WebSocket

WORKER_STAND_IN = Path(__file__).with_name("worker_stand_in.js").read_text(encoding="utf-8")
SHARED_WORKER = Path(__file__).with_name("shared_worker.js").read_bytes()
START = """(siteWorker) => new Promise((resolve, reject) => {
  window.worker = new Worker("assets/shared.js", { type: "module", name: siteWorker });
  worker.onerror = () => reject(new Error("The shared worker has failed."));
  worker.onmessage = ({ data }) => {
    if (data.type === "ready") resolve();
    if (data.type === "failed") reject(new Error(`Python has not started: ${data.reason}`));
  };
})"""


class SharedEngine:
    """The site's real worker, with the real wheel in Pyodide, and a separate game for each page."""

    def __init__(self, browser: Browser, site: Path) -> None:
        self._page = browser.new_page()
        self._server = PagesServer(site)
        self._one_request_at_a_time = Lock()
        self._page_numbers = count()
        self._is_finished = Event()

    def __enter__(self) -> Self:
        """Start Python as a first visit does, and wait until the worker has connected."""
        connected: Queue[WebSocket] = Queue()

        def keep_open(socket: WebSocket) -> None:
            connected.put(socket)
            self._is_finished.wait()

        self._server.on_socket = keep_open
        self._server.extras = {"assets/shared.js": SHARED_WORKER, "blank.html": b""}
        self._server.start()
        self._page.goto(f"{self._server.url}blank.html")
        self._page.evaluate(START, next(self._server.folder.glob("assets/worker-*.js")).name)
        self._worker = connected.get(timeout=60)
        return self

    def __exit__(self, *_: object) -> None:
        self._is_finished.set()
        self._page.close()
        self._server.stop()

    def serve(self, page: WebSocket) -> None:
        """Answer the requests of one stand-in, from a game of its own, until it disconnects."""
        number = next(self._page_numbers)
        page.send(b'{"type": "ready"}')
        while True:
            request = page.receive()
            with self._one_request_at_a_time:
                self._worker.send(b"[%d, %s]" % (number, request))
                reply = self._worker.receive()
            page.send(reply)
