"""Serves a folder as GitHub Pages does, and misbehaves on request."""

import gzip
from collections.abc import Callable
from contextlib import suppress
from fnmatch import fnmatch
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Semaphore, Thread
from typing import Any, Literal, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from ubongo.cli.serve import media_type

from .web_socket import WebSocket

SUB_PATH = "/ubongo/"
COMPRESSED = {".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm", ".webmanifest"}
STALLED_PIECES = 8

Fault = Literal["drop", "damage", "stall"]


class Served(NamedTuple):
    """One response in a server's log."""

    path: str  # below the site's root
    status: int
    size: int  # of the body as sent


class PagesServer:
    """A web server for one folder. Set `folder` to publish another build.

    The methods that cause faults choose files by patterns such as `*.wasm`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log: list[Served] = []
        self.extras: dict[str, bytes] = {}  # files that are not in the folder
        self.on_socket: Callable[[WebSocket], None] | None = None  # handles each WebSocket
        self._faults: dict[str, Fault] = {}
        self._pieces = Semaphore(0)
        self._port = 0
        self._server: _Server | None = None

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    @property
    def url(self) -> str:
        return self.origin + SUB_PATH

    def start(self) -> None:
        """Start serving. After a `stop`, the server comes back on the same port."""
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.pages = self
        self._port = self._server.server_port
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.mend()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def drop(self, pattern: str) -> None:
        """Answer requests for these files with "404 Not found"."""
        self._faults[pattern] = "drop"

    def damage(self, pattern: str) -> None:
        """Send these files with their second half zeroed. The browser may cache them so."""
        self._faults[pattern] = "damage"

    def stall(self, pattern: str) -> None:
        """Hold back these files, until `trickle` or `mend` is called."""
        self._faults[pattern] = "stall"

    def trickle(self) -> None:
        """Send the next eighth of a stalled file."""
        self._pieces.release()

    def mend(self) -> None:
        """End all faults, and finish the stalled responses."""
        self._faults = {}
        self._pieces.release(100 * STALLED_PIECES)
        self._pieces = Semaphore(0)

    def answer(self, request: BaseHTTPRequestHandler) -> None:
        """Respond to one request, with the fault that has been set for its path, if any."""
        pieces = self._pieces
        address = unquote(urlsplit(request.path).path)
        path = address.removeprefix(SUB_PATH)
        if not path or path.endswith("/"):
            path += "index.html"
        file = self.folder / path
        fault = next((f for pattern, f in self._faults.items() if fnmatch(path, pattern)), None)
        if self.on_socket and request.headers["Upgrade"] == "websocket":
            socket = WebSocket(request)
            if fault == "stall":
                pieces.acquire()
            self.on_socket(socket)
            return

        inside = address.startswith(SUB_PATH) and ".." not in path and not path.startswith("/")
        found = inside and file.is_file() and fault != "drop"

        body = file.read_bytes() if found else self.extras.get(path, b"Not found")
        found = found or path in self.extras
        if fault == "damage":
            middle = len(body) // 2
            body = body[:middle] + bytes(len(body) - middle)
        request.send_response(200 if found else 404)
        if file.suffix in COMPRESSED:
            body = _gzipped(body)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Type", media_type(file))
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "max-age=600")
        self.log.append(Served(path, 200 if found else 404, len(body)))
        request.end_headers()

        step = len(body) // (STALLED_PIECES if fault == "stall" else 1) + 1
        for start in range(0, len(body), step):
            if fault == "stall":
                pieces.acquire()
            request.wfile.write(body[start : start + step])


def size_as_sent(file: Path) -> int:
    """Return how many bytes the server sends for a file."""
    body = file.read_bytes()
    return len(_gzipped(body) if file.suffix in COMPRESSED else body)


@lru_cache(maxsize=64)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class _Server(ThreadingHTTPServer):
    pages: PagesServer
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            self.server.pages.answer(self)
        self.close_connection = True

    def log_message(self, *_: Any) -> None:
        """Print nothing, since `PagesServer.log` records each response."""
