"""Measures whether long play costs more than short play, in memory and in restoring a save."""

from itertools import islice
from statistics import median

from playwright.sync_api import Page

from harness.player import Player
from harness.server import PagesServer
from playing import whole_game

from .support import chromium, pyodide, site

FEW, MANY = 20, 200  # puzzles in a short and in a long game
# Only a worker can see its own WebAssembly memory, so its script is made to keep a reference.
KEEP_MEMORY = """
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await original(source, imports);
    self.memory ??= (made.instance ?? made).exports.memory ?? imports?.env?.memory;
    return made;
  };
}
"""


def run() -> None:
    report_restoring()
    report_memory()


def report_restoring() -> None:
    """Print how long Pyodide takes to restore the saves of a short and of a long game."""
    with pyodide() as engine:
        game = engine.replies(list(islice(whole_game(mode="solo", minutes=20), 5 * MANY)))
        lines = [game[0]["save"], *(line for reply in game for line in reply["log"])]
        deals = [index for index, line in enumerate(lines) if '"deal"' in line]
        saves = ["\n".join(lines[: deals[count - 1] + 1]) for count in (FEW, MANY)]
        requests = [
            {"op": "restore", "save": save, "clock": 0, "unanswered": [], "link": {}}
            for save in saves
        ]
        answers = engine.timed(requests * 9)
        assert all("view" in answer.reply for answer in answers)
        short, long = (median(a.milliseconds for a in answers[first::2]) for first in (0, 1))
        print(
            f"restoring {FEW} puzzles {short:.0f} ms, {MANY} puzzles {long:.0f} ms:"
            f" {long / short:.1f} times as long"
            f" for {len(saves[1]) / len(saves[0]):.1f} times the text"
        )


def report_memory() -> None:
    """Play a long game by touch, and print the memory in use early on and at the end."""
    with PagesServer(site()) as server, chromium() as browser:
        page = browser.new_page(has_touch=True, reduced_motion="reduce", service_workers="block")
        page.context.route(
            "**/worker-*.js",
            lambda route: route.fulfill(
                content_type="text/javascript", body=KEEP_MEMORY + route.fetch().text()
            ),
        )
        player = Player(page)
        player.open(f"{server.url}?mode=solo&minutes=20&seed=memory")
        totals = []
        for solved in range(1, MANY + 1):
            player.advance()
            player.solve()
            if solved in (FEW, MANY):
                heap, wasm = _megabytes_in_use(page)
                totals.append(heap + wasm)
                print(f"after {solved} puzzles: page heap {heap:.1f} MB, wasm {wasm:.1f} MB")
        print(f"memory: {totals[1] / totals[0]:.2f} times")


def _megabytes_in_use(page: Page) -> tuple[float, float]:
    """Return the sizes of the page's heap, after collecting garbage, and of Pyodide's memory."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    return heap / 1e6, page.workers[0].evaluate("memory.buffer.byteLength") / 1e6
