"""Hexagons that stand on a corner. Each is two columns wide, and rows are staggered by one."""

from dataclasses import replace
from math import sqrt

from ..shapes import Cell
from .grid import FlatGrid
from .recipe import weighted
from .squares import RECIPES as SQUARE_RECIPES

# All ten shapes of three and four cells, and two of five.
TILES = {
    "HI3": "#.#.#",
    "HV3": "#.#/...#",
    "HA3": ".#/#.#",
    "HI4": "#.#.#.#",
    "HO4": "#.#/.#.#",
    "HY4": "#/.#.#/#",
    "HS4": "#.#/...#.#",
    "HJ4": ".#.#.#/#",
    "HC4": ".#.#/#...#",
    "HD5": ".#.#/#.#.#",
    "HP4": "#.#.#/...#",
    "HQ5": "#.#.#/...#.#",
}

RECIPES = {
    "kids": replace(
        SQUARE_RECIPES["kids"],
        frames=weighted(
            {(2, 8, 7): 1, (3, 6, 7): 1, (3, 7, 7): 2, (3, 6, 8): 1, (3, 7, 8): 4, (3, 8, 8): 3}
            | {(4, 6, 8): 1, (3, 8, 9): 3, (4, 7, 9): 2}
        ),
        thin_cells=3,
    ),
    "easy": replace(
        SQUARE_RECIPES["easy"],
        frames=weighted(
            {(4, 8, 11): 3, (4, 8, 12): 1, (4, 9, 11): 1, (4, 9, 12): 2, (4, 9, 13): 1}
        ),
        thin_cells=2,
        attempts=12,
    ),
    "hard": replace(
        SQUARE_RECIPES["hard"],
        frames=weighted({(4, 10, 15): 1, (5, 9, 15): 1, (5, 9, 16): 1, (5, 10, 16): 1}),
        thin_cells=2,
        attempts=3,
        no_guess_thin_cells=range(1, 6),
    ),
    "expert": replace(
        SQUARE_RECIPES["expert"],
        frames=weighted({(5, 11, 19): 2, (6, 10, 19): 2, (5, 11, 20): 1, (6, 10, 20): 1}),
        attempts=1,
        no_guess_thin_cells=range(1, 6),
    ),
}


class Hexagons(FlatGrid):
    name = "hexagons"
    order = 1

    marks = "#."
    sides = (((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1)),)
    polygons = (((1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1)), ())
    step = (1 / 2, sqrt(3) / 6)
    rise = 3
    turns = 6
    cells_at_a_corner = 3
    half_bits = 1

    colours = ("#1f7f78", "#14554f")
    tiles = TILES
    recipes = RECIPES
    removal_weights = (0, 0, 2, 5, 8, 8, 8)
    growth_weights = (0, 1, 6, 18, 24, 24, 24)
    room_to_grow = (7, 13)
    slants = (-1, 0, 1)

    @staticmethod
    def turn(cell: Cell) -> Cell:
        row, column = cell
        return (column + row) // 2, (column - 3 * row) // 2
