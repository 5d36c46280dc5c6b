"""Compares the frames of a drag on a guest, 200 ms from its host, with the host's own."""

import subprocess
import sys
from statistics import fmean

from playwright.sync_api import Browser

from harness.network import NOTE_CONNECTIONS
from harness.party import pair_by_pasting, start_round
from harness.player import Player
from harness.server import PagesServer
from tooling.network import NOT_HERE, is_in_own_network, own_network
from tooling.programs import set_up_chromium

from .frames import SLOWDOWN, move_in_circles, pick_up_tiles
from .support import chromium, percentile, site

TURNS = 5
FRAMES = 240  # in each turn
RECORD_FRAMES = """(count) => {
  const times = (window.frameTimes = []);
  const frame = (now) => times.push(now) <= count && requestAnimationFrame(frame);
  requestAnimationFrame(frame);
}"""
FRAME_LENGTHS = "frameTimes.slice(1).map((now, index) => now - frameTimes[index])"
GAME = "?mode=devices&players=A,B,bot:easy,bot:easy&level=hard&seconds=600&seed=frames"


def run() -> None:
    folder = site()
    if not is_in_own_network():
        _rerun_in_own_network()
        return
    with PagesServer(folder) as server, chromium() as browser:
        host, guest = _new_phone(browser), _new_phone(browser)
        host.open(f"{server.url}{GAME}")
        pair_by_pasting(host, guest)
        guest.page.wait_for_selector("html[data-engine=ready]", state="attached")
        guest.page.evaluate("lag = 200")
        start_round(host, guest)
        times: dict[Player, list[float]] = {host: [], guest: []}
        for player in [host, guest] * TURNS:
            times[player] += _frames_of_a_drag(player)
    _report("mean", fmean(times[host]), fmean(times[guest]))
    _report("95th-percentile", percentile(times[host], 95), percentile(times[guest], 95))


def _frames_of_a_drag(player: Player) -> list[float]:
    """Drag a tile in circles on a slowed CPU, and return each frame's length in milliseconds."""
    page = player.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    centres = pick_up_tiles(player, player.seats())
    page.evaluate(RECORD_FRAMES, FRAMES)
    move = 0
    while page.evaluate("frameTimes.length") <= FRAMES:
        for _ in range(20):  # asking after every move would disturb the frames
            move += 1
            move_in_circles(player, centres, move)
    player.fingers.cancel()
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return list(page.evaluate(FRAME_LENGTHS))


def _report(frame: str, on_host: float, on_guest: float) -> None:
    ratio = on_guest / on_host
    print(f"{frame} frame: host {on_host:.1f} ms, guest {on_guest:.1f} ms, ratio {ratio:.2f}")


def _rerun_in_own_network() -> None:
    """Run this benchmark again in a network namespace, since WebRTC probes every interface."""
    set_up_chromium()
    if enter_namespace := own_network():
        program = f"from {__name__} import run; run()"
        subprocess.run([*enter_namespace, sys.executable, "-c", program], check=True)
    else:
        print(f"Skipped: it {NOT_HERE}.")


def _new_phone(browser: Browser) -> Player:
    """Open a phone-sized page whose WebRTC messages can be delayed, and return its player."""
    page = browser.new_page(
        viewport={"width": 390, "height": 780}, has_touch=True, service_workers="block"
    )
    page.add_init_script(NOTE_CONNECTIONS)
    return Player(page)
