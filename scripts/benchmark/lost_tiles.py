"""Compares the time to deal a hard card with two tiles lost to the time with all tiles."""

from statistics import median
from time import process_time

from ubongo.dealing.rng import stream
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import BLOCKS, SQUARES, Grid
from ubongo.tiling.tiles import TileSet, tiles_of

TARGET = 1.5
BOXES = 20  # each has lost another pair of tiles
CARDS = 6  # as many as are usually printed


def run() -> None:
    for grid in (SQUARES, BLOCKS):
        _seconds_for_a_card("warming up", grid, None)
        with_all, with_lost = [], []
        for number in range(BOXES):
            seed = f"lost tiles {number}"
            left = tuple(stream(seed).shuffled(tiles_of(grid).values())[2:])
            with_all.append(_seconds_for_a_card(seed, grid, None))
            with_lost.append(_seconds_for_a_card(seed, grid, left))
        lost, usual = median(with_lost), median(with_all)
        print(
            f"{grid.name}: a hard card takes {1000 * lost:.0f} ms with two tiles lost and "
            f"{1000 * usual:.0f} ms with all, a ratio of {lost / usual:.2f} (target {TARGET}); "
            f"the slowest box takes {max(with_lost) / usual:.2f}"
        )


def _seconds_for_a_card(seed: str, grid: Grid, tiles: TileSet | None) -> float:
    began = process_time()
    list(deal_rounds(seed, ("hard",), CARDS, grid=grid, tiles=tiles))
    return (process_time() - began) / CARDS
