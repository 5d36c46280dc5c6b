"""Times a first and a later visit, beside stock Pyodide installing the same wheel."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from harness.server import PagesServer
from tooling.runtime import PYODIDE, micropip_wheel
from tooling.steps import scratch_folder

from .support import chromium, site
from .visits import LaterVisit, Tablet, Visit, first_visit, sent_for_home

TURNS = 15

STOCK_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};
</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const here = (name) => new URL(name, location.href).href;
const pyodide = await loadPyodide();
await pyodide.loadPackage(here("MICROPIP"));
await pyodide.pyimport("micropip").install.callKwargs(here("WHEEL"), { deps: false });
postMessage(pyodide.pyimport("ubongo.bridge.entry").handle('{"op":"hello"}'));
"""


class Turn(NamedTuple):
    """One visit of each kind. "In a new window" means while the browser is still opening it."""

    first: Visit
    stock: Visit
    first_in_new_window: Visit
    stock_in_new_window: Visit
    later: LaterVisit
    later_without_snapshot: LaterVisit


def run() -> None:
    ours = site()
    with (
        scratch_folder() as stock,
        scratch_folder() as profile,
        PagesServer(ours) as server,
        chromium() as browser,
    ):
        _write_stock_site(stock, wheel=next(ours.glob("runtime/*/*.whl")))
        tablet = Tablet(browser.browser_type, profile, server.url)
        # The first turn only lets the server compress its files.
        turns = [
            Turn(
                first_visit(browser, ours, "offline"),
                first_visit(browser, stock, "engine"),
                first_visit(browser, ours, "engine", settled=False),
                first_visit(browser, stock, "engine", settled=False),
                tablet.visit(snapshot=True),
                tablet.visit(snapshot=False),
            )
            for _ in range(TURNS + 1)
        ][1:]
        home = sent_for_home(browser, ours)
    _report(turns)
    print(
        f"sent before home works: {home.kilobytes:.1f} KB (70),"
        f" and {home.font_kilobytes:.1f} KB of fonts"
    )


def _report(turns: list[Turn]) -> None:
    """Print the seconds of each kind of visit, their ratios and the bytes sent, with targets."""
    for name, visits in zip(Turn._fields, zip(*turns, strict=True), strict=True):
        print(f"{name.replace('_', ' '):<26}{_spread(visit.seconds for visit in visits)} s")
    print("ratios, with their targets:")
    for ours, theirs, target in [
        ("later", "later_without_snapshot", 0.4),
        ("later", "stock", 0.22),
        ("first", "stock", 0.5),
        ("first_in_new_window", "stock_in_new_window", 0.5),
    ]:
        ratios = (getattr(turn, ours).seconds / getattr(turn, theirs).seconds for turn in turns)
        print(f"  {ours} / {theirs}: {_spread(ratios)} ({target})".replace("_", " "))
    print(f"later, until a tile moves: {_spread(turn.later.until_tile for turn in turns)} s")
    our_size = median(turn.first.megabytes for turn in turns)
    stock_size = median(turn.stock.megabytes for turn in turns)
    print(f"sent with the offline copy: {our_size:.2f} MB (5.0), and by stock {stock_size:.2f} MB")


def _spread(values: Iterable[float]) -> str:
    """Return the median and the range of some values, as text."""
    ordered = sorted(values)
    return f"{median(ordered):.2f}, from {ordered[0]:.2f} to {ordered[-1]:.2f}"


def _write_stock_site(folder: Path, wheel: Path) -> None:
    """Write a bare site on which unchanged Pyodide installs the engine's wheel with micropip."""
    micropip = micropip_wheel()
    for file in (*PYODIDE.glob("py*"), micropip, wheel):
        shutil.copy(file, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    worker = STOCK_WORKER.replace("MICROPIP", micropip.name).replace("WHEEL", wheel.name)
    (folder / "worker.js").write_text(worker)
