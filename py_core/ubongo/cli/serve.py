"""Serve the game on this computer, and open it in a browser."""

import errno
import os
import socket
import sys
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
DEFAULT_PORT = 8000

_HERE = Path(__file__).resolve().parent
PACKAGED_SITE = _HERE / "site"
CHECKOUT_SITE = _HERE.parent.parent.parent / "dist" / "site"

# The system's own table is not to be trusted: Windows may call JavaScript plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
NAMED_BY_CONTENT = ("/assets/", "/runtime/")  # a changed file gets a new name, so caching is safe


class CannotServe(Exception):
    """The server could not start. The message names the cause, and what to do about it."""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="0 takes any free one (default: %(default)s)"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(arguments: Namespace) -> int:
    serve(_built_site(), port=arguments.port, open_browser=not arguments.no_open)
    return 0


def _built_site() -> Path:
    """Return the folder of the site in the installed package, or else in the checkout."""
    for site in (PACKAGED_SITE, CHECKOUT_SITE):
        if (site / "index.html").is_file():
            return site
    raise CannotServe("The game is not built yet. In the checkout, run: python scripts/build.py")


def media_type(path: str | os.PathLike[str]) -> str:
    return MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")


class _Handler(SimpleHTTPRequestHandler):
    """Serves the site's files with the right media types and cache headers."""

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return media_type(path)

    def send_response(self, code: int, message: str | None = None) -> None:
        """Begin a response. Browsers may keep a file for a year if it is named by its content."""
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.path.startswith(NAMED_BY_CONTENT)
        self.send_header("Cache-Control", "max-age=31536000" if lasting else "no-cache")

    def log_message(self, *_: Any) -> None:
        """Log nothing, since players have no use for a log of requests."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    request_queue_size = 64

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would look up our name, which can take long

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            super().handle_error(request, client_address)


def listen(site: Path, host: str = LOOPBACK, port: int = DEFAULT_PORT) -> ThreadingHTTPServer:
    """Return a server that holds its port but does not answer yet, or raise CannotServe.

    Port 0 takes any free port.
    """
    if not (site / "index.html").is_file():
        raise CannotServe(f"There is no built site in {site}.")
    if not 0 <= port <= 65535:
        raise CannotServe(f"The port must be from 0 to 65535, not {port}.")
    try:
        return _Server((host, port), partial(_Handler, directory=str(site)))
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is in use. Choose another with --port.") from error
        raise CannotServe(f"Cannot serve on {host}, port {port}: {error}") from error


def serve(
    site: Path, host: str = LOOPBACK, port: int = DEFAULT_PORT, *, open_browser: bool = True
) -> None:
    """Print the game's address and serve it until Ctrl+C."""
    with listen(site, host, port) as server, suppress(KeyboardInterrupt):
        port = server.server_address[1]
        address = f"http://{LOOPBACK if host == EVERY_NETWORK else host}:{port}/"
        print(f"Ubongo is at {address} (Ctrl+C stops it)", flush=True)
        if host == EVERY_NETWORK:
            name = socket.gethostname().split(".")[0]
            print(f"On a tablet, open http://{name}.local:{port}/", end=" ")
            print("or put this computer's IP address in place of the name.", flush=True)
        if open_browser:
            # Some browsers keep the caller waiting until they close.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
