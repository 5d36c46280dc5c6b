"""Puts this Python's engine behind the page, which spares a test of the page Pyodide's start.

`engine/test_parity.py` holds that the two answer alike.
"""

import json
import traceback
from pathlib import Path

from ubongo.bridge.entry import Bridge

from .server import PagesServer

WORKER = Path(__file__).with_name("native-worker.js")


def serve_native_engine(server: PagesServer) -> None:
    """Each worker gets a bridge of its own, as it would an interpreter."""
    bridges: dict[str, Bridge] = {}

    def answer(body: bytes) -> bytes:
        worker, text = json.loads(body)
        bridge = bridges.setdefault(worker, Bridge())
        try:
            message = {"type": "reply", "text": bridge.handle(text)}
        except Exception:  # noqa: BLE001 (the page is told, as the real worker tells it)
            message = {"type": "raised", "traceback": traceback.format_exc()}
        return json.dumps(message).encode()

    own = next(server.folder.glob("assets/worker-*.js"))
    server.extras[f"assets/{own.name}"] = WORKER.read_bytes()
    server.extras["native.wasm"] = b"nothing"
    server.on_post = answer
