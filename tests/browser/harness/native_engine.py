"""Replaces the page's worker by the engine in this CPython process, so that no Pyodide starts."""

import json
from typing import Any

from playwright.sync_api import Page

from playing import solving_moves
from ubongo.bridge.entry import Bridge
from ubongo.storage.codec import write_command

from .fingers import Pointers
from .player import COUNT_QUESTIONS, Player

# Speaks the protocol of web/src/engine/protocol.ts, and passes each request on to Python.
STAND_IN_WORKER = """window.Worker = class extends EventTarget {
  constructor(address, options) {
    super();
    this.type = options.type; // the page takes an unread option for the sign of an old browser
    this.addEventListener("message", (event) => this.onmessage(event));
  }
  async postMessage({ type, text }) {
    let data = { type: "pong" };
    if (type === "start") data = await startNativeEngine();
    if (type === "ask") data = await askNativeEngine(text);
    this.dispatchEvent(new MessageEvent("message", { data }));
  }
  terminate() {}
};"""


class NativeEngine:
    """Answers the requests of one page, from the page's next load on."""

    def __init__(self, page: Page) -> None:
        self.solves_at_next_move = False
        self._bridge = Bridge()
        page.expose_function("startNativeEngine", self._start)
        page.expose_function("askNativeEngine", self._answer)
        page.add_init_script(STAND_IN_WORKER + COUNT_QUESTIONS)

    def _start(self) -> dict[str, str]:
        self._bridge = Bridge()
        return {"type": "ready"}

    def _answer(self, request: str) -> dict[str, str]:
        command = json.loads(request).get("command", {})
        if self.solves_at_next_move and "tile" in command:
            self.solves_at_next_move = False
            reply = json.dumps(self._solve(command["seat"], command["at"]))
        else:
            reply = self._bridge.handle(request)
        return {"type": "reply", "text": reply}

    def _solve(self, seat: int, at: int) -> dict[str, Any]:
        """Make all the moves that solve a seat's puzzle, and return their replies joined as one."""
        joined: dict[str, Any] = {"log": [], "events": [], "guests": []}
        for move in solving_moves(self._bridge._requests._game().state, seat, at):
            request = {"op": "command", "command": json.loads(write_command(move))}
            reply = json.loads(self._bridge.handle(json.dumps(request)))
            assert "problem" not in reply, reply
            for member in ("log", "events", "guests"):
                joined[member] += reply[member]
            joined["view"] = reply["view"]
        return joined


class NativePlayer(Player):
    """A player whose page is served by a `NativeEngine`, and who solves a puzzle with one tap."""

    def __init__(self, page: Page, fingers: Pointers | None = None) -> None:
        super().__init__(page, fingers)
        self._engine = NativeEngine(page)

    def solve(self, seat: int | None = None) -> None:
        """Tap a tile, and have the engine make the solving moves in place of the tile's turn."""
        self.wait_for("solving")
        self._engine.solves_at_next_move = True
        board = "[data-seat]" if seat is None else f'[data-seat="{seat}"]'
        self.tap(f"{board} [data-tile]:not([data-placed], [data-loose]) [data-square]")
        self.page.evaluate("() => answered()")
        assert not self._engine.solves_at_next_move, "the tap did not move a tile"
