"""The first visit: its time and its bytes, against stock Pyodide installing the same wheel."""

import shutil
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from harness.server import PagesServer
from tooling.runtime import PYODIDE, micropip_wheel
from tooling.steps import scratch_folder

from .support import chromium, site

TURNS = 9
POLL_SECONDS = 0.2
MOST_POLLS = 25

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
TIME_THE_START = """
window.started = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.engine === "ready") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
});"""


class Visit(NamedTuple):
    seconds: float
    megabytes: float


class MenuSize(NamedTuple):
    needed: float
    fonts: float  # the menu shows in the system's font until they come


def run() -> None:
    ours = site()
    with scratch_folder() as stock, chromium() as browser:
        _write_stock_site(stock, wheel=next(ours.glob("runtime/*/*.whl")))
        for settled in (True, False):
            # The first turn only lets the server compress its files.
            turns = [
                (
                    _visit(browser, ours, "offline", settled),
                    _visit(browser, stock, "engine", settled),
                )
                for _ in range(TURNS + 1)
            ][1:]
            print("in an idle window" if settled else "while the window is still opening")
            _report(turns)
        menu = _menu_kilobytes(browser, ours)
    print(f"sent before the menu works: {menu.needed:.1f} KB, and {menu.fonts:.1f} KB of fonts")
    print("targets: at most 0.5 of stock's time, 5.0 MB with the offline copy, 60 KB for the menu")


def _report(turns: list[tuple[Visit, Visit]]) -> None:
    for name, visits in zip(("this site", "stock Pyodide"), zip(*turns, strict=True), strict=True):
        seconds, megabytes = map(median, zip(*visits, strict=True))
        print(f"  {name:<16}{seconds:>6.2f} s{megabytes:>7.2f} MB")
    ratios = sorted(mine.seconds / theirs.seconds for mine, theirs in turns)
    print(f"  time against stock: {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def _wait_until_idle(browser: Browser) -> None:
    """Chromium keeps two cores busy for most of a second after it opens a window."""
    devtools = browser.new_browser_cdp_session()

    def used() -> float:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    for _ in range(MOST_POLLS):
        before = used()
        time.sleep(POLL_SECONDS)
        if abs(used() - before) < POLL_SECONDS / 5:
            break
    devtools.detach()


def _write_stock_site(folder: Path, wheel: Path) -> None:
    micropip = micropip_wheel()
    for file in (*PYODIDE.glob("py*"), micropip, wheel):
        shutil.copy(file, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    worker = STOCK_WORKER.replace("MICROPIP", micropip.name).replace("WHEEL", wheel.name)
    (folder / "worker.js").write_text(worker)


def _visit(browser: Browser, folder: Path, until: str, settled: bool) -> Visit:
    """Time runs until the engine is ready, and bytes count until `until` is. Caches start empty."""
    with PagesServer(folder) as server, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(TIME_THE_START)
        if settled:
            _wait_until_idle(browser)
        page.goto(server.url)
        page.wait_for_selector(f"html[data-{until}=ready]", state="attached", timeout=120_000)
        return Visit(page.evaluate("started") / 1000, sum(each.size for each in server.log) / 1e6)


def _menu_kilobytes(browser: Browser, folder: Path) -> MenuSize:
    """What the page has asked for once its menu is drawn, with the engine held back."""
    with PagesServer(folder) as server, browser.new_context() as context:
        server.stall("assets/worker-*")
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_selector("html[data-phase=menu]", state="attached")
        page.evaluate("document.fonts.ready.then(() => {})")
        sent = [each for each in server.log if not each.path.startswith("assets/worker-")]
    fonts = sum(each.size for each in sent if each.path.endswith(".woff2"))
    return MenuSize((sum(each.size for each in sent) - fonts) / 1e3, fonts / 1e3)
