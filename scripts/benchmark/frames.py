"""Measures the main thread's work for each frame while four fingers drag tiles over loose ones.

That is the page's own share of a frame. Rasterising is left out, as a tablet does it on its GPU.
"""

from collections.abc import Sequence
from math import cos, sin
from statistics import median

from playwright.sync_api import CDPSession, ViewportSize

from harness.fingers import Point
from harness.player import Player, middle_of
from harness.server import PagesServer
from ubongo.tiling.grids import GRIDS

from .support import FRAME_MS, chromium, main_thread_seconds, site

SLOWDOWN = 4  # how many times slower the CPU is made, to stand for a cheap tablet
TURNS = 3
MOVES = 240  # in each turn
TABLET: ViewportSize = {"width": 1180, "height": 820}
FOUR_SEATS = "?mode=table&players=A,B,C,D&level=hard&seconds=600&seed=frames"
SEATS = (1, 2, 3, 4)
# Chromium's name for each kind of work, and ours.
METRICS = {
    "TaskDuration": "in all",
    "ScriptDuration": "scripts",
    "RecalcStyleDuration": "styles",
    "LayoutDuration": "layout",
}


def run() -> None:
    print(f"Main thread's milliseconds for each frame of four drags, of {FRAME_MS} available")
    with PagesServer(site()) as server, chromium() as browser:
        totals = {}
        for grid in GRIDS:
            with browser.new_page(viewport=TABLET, has_touch=True, service_workers="block") as page:
                player = Player(page)
                player.open(f"{server.url}{FOUR_SEATS}&grid={grid}")
                player.advance()
                _scatter_tiles(player)
                print(f"{grid}, over {page.locator('[data-loose]').count()} loose tiles:")
                totals[grid] = _report_drags(player)
    print(f"blocks / squares, at full speed: {totals['blocks'] / totals['squares']:.2f}")


def _scatter_tiles(player: Player) -> None:
    """Lay all but the first tile of each seat on its board, whether or not they fit."""
    for seat in SEATS:
        x, y = middle_of(player.cells(seat))
        for name, across in zip(player.tiles(seat)[1:], (-45, 0, 45), strict=True):
            _hold(player, name, Point(x + across, y), seat)
            player.fingers.up(seat)


def _hold(player: Player, name: str, over: Point, seat: int) -> None:
    """Take a tile or a block by one of its squares to a point, with the finger of its seat."""
    player.fingers.down(player.squares(name, seat)[0], seat)
    player.fingers.move(over, seat)


def _report_drags(player: Player) -> float:
    """Print the time for each frame at full speed and slowed down, and return the first."""
    totals = []
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    for name, rate in [("at full speed", 1), (f"slowed {SLOWDOWN} times", SLOWDOWN)]:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        turns = [_milliseconds_per_frame(player, devtools) for _ in range(TURNS)]
        medians = (
            f"{median(turn[metric] for turn in turns):.2f} {work}"
            for metric, work in METRICS.items()
        )
        print(f"  {name}: {', '.join(medians)}", flush=True)
        totals.append(median(turn["TaskDuration"] for turn in turns))
    return totals[0]


def _milliseconds_per_frame(player: Player, devtools: CDPSession) -> dict[str, float]:
    """Drag a tile at every seat, and return each metric's mean for a frame in which they move."""
    centres = pick_up_tiles(player, SEATS)
    before = main_thread_seconds(devtools)
    for move in range(MOVES):
        move_in_circles(player, centres, move)  # returns once a frame has taken the touch in
    after = main_thread_seconds(devtools)
    player.fingers.cancel()
    return {metric: (after[metric] - before[metric]) * 1000 / MOVES for metric in METRICS}


def pick_up_tiles(player: Player, seats: Sequence[int]) -> dict[int, Point]:
    """Hold each seat's first tile over its board, and return the boards' centres by seat.

    The finger that holds a tile has the number of the tile's seat.
    """
    centres = {seat: middle_of(player.cells(seat)) for seat in seats}
    for seat in seats:
        _hold(player, player.tiles(seat)[0], centres[seat], seat)
    return centres


def move_in_circles(player: Player, centres: dict[int, Point], move: int) -> None:
    """Take each finger to step number `move` of a loop round its centre.

    Circling keeps changing where a tile would land, which the page must show.
    """
    across, down = 70 * cos(move / 9), 50 * sin(move / 9)
    player.fingers.move_all({seat: Point(x + across, y + down) for seat, (x, y) in centres.items()})
