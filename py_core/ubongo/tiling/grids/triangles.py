"""Triangles in rows, pointing up and down by turns. Each overlaps its neighbours' columns."""

from dataclasses import replace
from math import sqrt

from ..shapes import Cell
from .grid import FlatGrid
from .recipe import weighted
from .squares import RECIPES as SQUARE_RECIPES

SIDE = 1.3  # a triangle with this side is as easy to grab as a square with side 1

# All eight shapes of three to five cells, and four of six.
TILES = {
    "TI3": "AVA",
    "TI4": "AVAV",
    "TC4": "AVA/V",
    "TA4": ".A/AVA",
    "TO6": "AVA/VAV",
    "TV6": "...AV/AVAV",
    "TC5": "AVA/VA",
    "TJ5": "AVAV/V",
    "TI5": "AVAVA",
    "TP5": ".A/AVAV",
    "TF6": ".A/AVAVA",
    "TM6": ".A.A/AVAV",
}

RECIPES = {
    "kids": replace(
        SQUARE_RECIPES["kids"],
        frames=weighted(
            {(2, 5, 8): 1, (2, 5, 9): 1, (2, 6, 9): 2, (3, 5, 9): 2, (2, 6, 10): 2, (2, 7, 10): 1}
            | {(3, 5, 10): 4, (3, 6, 10): 2, (2, 7, 11): 1, (3, 5, 11): 2, (3, 6, 11): 3}
        ),
        thin_cells=11,
    ),
    "easy": replace(
        SQUARE_RECIPES["easy"],
        frames=weighted(
            {(3, 6, 14): 1, (3, 6, 15): 1, (3, 7, 15): 2, (3, 7, 16): 1, (4, 6, 15): 1}
            | {(3, 7, 14): 1, (4, 6, 16): 1}
        ),
        thin_cells=6,
        attempts=16,
    ),
    "hard": replace(
        SQUARE_RECIPES["hard"],
        frames=weighted({(3, 8, 19): 1, (4, 7, 19): 1, (4, 7, 20): 1, (4, 8, 21): 1}),
        thin_cells=4,
        no_guess_thin_cells=range(5, 11),
    ),
    "expert": replace(
        SQUARE_RECIPES["expert"],
        frames=weighted({(4, 8, 24): 1, (4, 9, 25): 1, (5, 8, 25): 1}),
        thin_cells=5,
        no_guess_thin_cells=range(6, 13),
    ),
}


class Triangles(FlatGrid):
    name = "triangles"
    order = 2

    marks = "AV"
    sides = (((0, -1), (0, 1), (1, 0)), ((-1, 0), (0, -1), (0, 1)))
    polygons = (((1, 0), (2, 1), (0, 1)), ((0, 0), (2, 0), (1, 1)))
    step = (SIDE / 2, SIDE * sqrt(3) / 2)
    turns = 6
    cells_at_a_corner = 6
    half_bits = 3

    colours = ("#5a48b0", "#392b7d")
    tiles = TILES
    recipes = RECIPES
    removal_weights = (0, 1, 12, 12)
    growth_weights = (0, 1, 16, 16)
    room_to_grow = (5, 10)
    slants = (-1, 1)

    @staticmethod
    def turn(cell: Cell) -> Cell:
        row, column = cell
        thirds = 3 * row + 2 - (row + column) % 2  # of a row, down to the cell's centre
        return (3 * column + thirds) // 6, (column - thirds) // 2
