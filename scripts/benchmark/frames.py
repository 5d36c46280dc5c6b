"""Frame times with four drags over loose tiles on a slowed CPU, against the idle page."""

from collections.abc import Sequence
from math import cos, sin
from statistics import fmean

from playwright.sync_api import Page, ViewportSize

from harness.fingers import Point
from harness.player import Player, middle_of
from harness.server import PagesServer
from ubongo.tiling.grids import GRIDS

from .support import chromium, percentile, released_site, site

RELEASE = "90cc490"
SLOWDOWN = 4
TURNS = 3
FRAMES = 240
TABLET: ViewportSize = {"width": 1180, "height": 820}
FOUR_SEATS = "?mode=table&players=A,B,C,D&level=hard&seconds=600&seed=frames"
LATE = 1.5  # times the idle page's usual frame
SEATS = (1, 2, 3, 4)
RECORD = """(count) => {
  const times = (window.frameTimes = []);
  const frame = (now) => times.push(now) <= count && requestAnimationFrame(frame);
  requestAnimationFrame(frame);
}"""


def run() -> None:
    with chromium() as browser:
        games = {grid: (site(), f"&grid={grid}") for grid in GRIDS}
        for name, (folder, more) in (games | {RELEASE: (released_site(RELEASE), "")}).items():
            with PagesServer(folder) as server:
                page = browser.new_page(viewport=TABLET, has_touch=True, service_workers="block")
                print(f"{name}:")
                measure(page, server.url + FOUR_SEATS + more)
                page.close()


def measure(page: Page, address: str) -> None:
    player = Player(page)
    player.open(address)
    player.advance()
    for seat in SEATS:
        x, y = middle_of(player.cells(seat))
        for name, across in zip(player.tiles(seat)[1:], (-45, 0, 45), strict=True):
            player.lay(name, [Point(x + across, y)], seat)
    print(f"  {page.locator('[data-loose]').count()} loose tiles lie about")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    idle: list[float] = []
    dragging: list[float] = []
    moves = 0
    for _ in range(TURNS):
        page.evaluate(RECORD, FRAMES)
        idle += frame_times(page)
        moves += circle_tiles(player, SEATS)
        dragging += frame_times(page)
        player.fingers.cancel()
    calm, busy = percentile(idle, 95), percentile(dragging, 95)
    print(f"  95th-percentile frame: idle {calm:.1f} ms, four drags {busy:.1f} ms")
    print(f"  ratio {busy / calm:.2f}; the fingers moved in {moves / len(dragging):.0%} of frames")
    print(f"  mean frame with four drags {fmean(dragging):.1f} ms")
    limit = LATE * percentile(idle, 50)
    late = [sum(frame > limit for frame in frames) / len(frames) for frames in (idle, dragging)]
    print("  late frames: idle {:.1%}, four drags {:.1%}".format(*late))


def circle_tiles(player: Player, seats: Sequence[int]) -> int:
    """Round and round over the outlines, so that the ghosts keep changing."""
    middles = {seat: middle_of(player.cells(seat)) for seat in seats}
    for seat in seats:
        player.carry(player.tiles(seat)[0], [middles[seat]], seat, finger=seat)
    player.page.evaluate(RECORD, FRAMES)
    moves = 0
    while moves % 20 or player.page.evaluate("frameTimes.length") <= FRAMES:
        moves += 1
        across, down = 70 * cos(moves / 9), 50 * sin(moves / 9)
        places = {seat: Point(x + across, y + down) for seat, (x, y) in middles.items()}
        player.fingers.move_all(places)
    return moves


def frame_times(page: Page) -> list[float]:
    page.wait_for_function(f"() => frameTimes.length > {FRAMES}", polling=250)
    return list(page.evaluate("frameTimes.slice(1).map((now, index) => now - frameTimes[index])"))
