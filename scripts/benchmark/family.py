"""Compares twelve busy players with twelve new ones: storage, and the time to open pages."""

from datetime import date
from statistics import median

from playwright.sync_api import Browser

from families import stored_family
from harness.player import Player
from harness.server import PagesServer

from .support import chromium, site

TURNS = 9
DAYS = 3 * 365
STORED_CHARACTERS = "() => Object.entries(localStorage).flat().join('').length"
WHEN_HOME_IS_WHOLE = """window.whole = new Promise((resolve) => {
  new MutationObserver(() => document.querySelector(".week > *") && resolve(performance.now()))
    .observe(document, { subtree: true, childList: true });
});"""
# Clicks `button`, and returns the milliseconds until a frame with `part` has been drawn.
TIME_A_PRESS = """async ([button, part]) => {
  await new Promise(requestAnimationFrame);
  const began = performance.now();
  document.querySelector(button).click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(part));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}"""
MEASURES = ["opening home, until its cards are filled in", "choosing a player", "a player's page"]


def run() -> None:
    empty = stored_family(12, 0, 0, date.today())
    full = stored_family(12, 360, DAYS, date.today())
    with PagesServer(site()) as server, chromium() as browser:
        turns = [[_visit(browser, server, each) for each in (empty, full)] for _ in range(TURNS)]
    characters = turns[0][1][-1]  # the last figure of a visit with full storage
    print(f"stored: {characters:,.0f} characters, {characters * 2 / 1e6:.2f} MB as UTF-16")
    for index, name in enumerate(MEASURES):
        new, busy = (median(turn[which][index] for turn in turns) for which in (0, 1))
        print(f"{name}: {new:.0f} ms empty, {busy:.0f} ms full, ratio {busy / new:.2f}")
    print("targets: under 1 MB, and at most 1.5 for home and for a player's page")


def _visit(browser: Browser, server: PagesServer, stored: dict[str, str]) -> list[float]:
    """Return the milliseconds for each of MEASURES with this storage, then its size."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        Player(page).store(server.url, stored)
        page.add_init_script(WHEN_HOME_IS_WHOLE)
        page.goto(server.url)
        return [
            page.evaluate("() => whole"),
            page.evaluate(TIME_A_PRESS, [".member:nth-child(2)", ".week > *"]),
            page.evaluate(TIME_A_PRESS, [".me", ".month"]),
            page.evaluate(STORED_CHARACTERS),
        ]
