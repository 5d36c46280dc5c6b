"""Frame times of a guest's drag, 200 ms from its host, against the host's own. CPUs are slowed."""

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

from .frames import SLOWDOWN, circle_tiles, frame_times
from .support import chromium, percentile, site

TURNS = 5
GAME = "?mode=devices&players=A,B,bot:easy,bot:easy&level=hard&seconds=600&seed=frames"


def run() -> None:
    folder = site()
    if not is_in_own_network():
        _run_apart()
        return
    with PagesServer(folder) as server, chromium() as browser:
        host, guest = _phone(browser), _phone(browser)
        host.open(f"{server.url}{GAME}")
        pair_by_pasting(host, guest)
        guest.page.wait_for_selector("html[data-engine=ready]", state="attached")
        guest.page.evaluate("lag = 200")
        start_round(host, guest)
        times: dict[Player, list[float]] = {host: [], guest: []}
        for player in [host, guest] * TURNS:
            devtools = player.page.context.new_cdp_session(player.page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            circle_tiles(player, player.seats())
            times[player] += frame_times(player.page)
            player.fingers.cancel()
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    means, slowest = zip(
        *((fmean(each), percentile(each, 95)) for each in times.values()), strict=True
    )
    for name, (near, far) in [("mean", means), ("95th-percentile", slowest)]:
        print(f"{name} frame: host {near:.1f} ms, guest {far:.1f} ms, ratio {far / near:.2f}")


def _run_apart() -> None:
    set_up_chromium()
    if apart := own_network():
        program = f"from {__name__} import run; run()"
        subprocess.run([*apart, sys.executable, "-c", program], check=True)
    else:
        print(f"Skipped: it {NOT_HERE}.")


def _phone(browser: Browser) -> Player:
    page = browser.new_page(
        viewport={"width": 390, "height": 780}, has_touch=True, service_workers="block"
    )
    page.add_init_script(NOTE_CONNECTIONS)
    return Player(page)
