"""The printed game's grid."""

from ..shapes import Cell
from .grid import FlatGrid
from .recipe import Recipe, weighted

TILES = {
    "I2": "##",
    "I3": "###",
    "L3": "#./##",
    "I4": "####",
    "O4": "##/##",
    "T4": "###/.#.",
    "S4": ".##/##.",
    "L4": "###/#..",
    "L5": "####/#...",
    "P5": "###/##.",
    "Y5": "####/.#..",
    "Z5": "##./.#./.##",
}
# As in Tetris. They differ from L4 and S4 only where tiles cannot be flipped.
MIRRORED = {"J4": "###/..#", "Z4": "##./.##"}

# Every flat grid's levels have these numbers of tiles and these efforts.
RECIPES = {
    "kids": Recipe(
        tiles=2,
        frames=weighted(
            {(2, 4, 6): 1, (3, 3, 6): 1, (2, 4, 7): 1, (2, 5, 7): 1, (3, 3, 7): 1, (3, 4, 7): 2}
            | {(2, 5, 8): 1, (3, 3, 8): 1, (3, 4, 8): 6, (3, 4, 9): 6, (3, 5, 9): 3, (4, 4, 9): 2}
        ),
        thin_cells=4,
        sets=2,
        favour=(100,),
        efforts=(2.0, 2.0, 2.0, 2.0, 2.2, 2.5, 2.8),
        attempts=6,
    ),
    "easy": Recipe(
        tiles=3,
        frames=weighted(
            {(3, 5, 11): 1, (4, 4, 11): 2, (3, 5, 12): 1, (4, 4, 12): 2, (4, 5, 12): 8}
            | {(3, 6, 12): 1, (3, 6, 13): 2, (4, 4, 13): 1, (4, 5, 13): 20, (4, 5, 14): 4}
        ),
        thin_cells=3,
        sets=6,
        favour=(100, 100, 0),
        efforts=(3.0, 3.5, 4.0, 4.6, 5.5, 7.2, 9.4),
        attempts=24,
    ),
    "hard": Recipe(
        tiles=4,
        frames=weighted(
            {(4, 5, 14): 2, (4, 5, 15): 2, (4, 5, 16): 2, (4, 6, 16): 5, (5, 5, 16): 4}
            | {(4, 5, 17): 1, (4, 6, 17): 8, (5, 5, 17): 6, (5, 6, 17): 2, (4, 6, 18): 3}
            | {(5, 5, 18): 3}
        ),
        thin_cells=3,
        sets=6,
        favour=(20, 80, 100, 100, 100, 100, 80),
        efforts=(4.5, 5.8, 7.4, 9.1, 11.3, 14.8, 20.5),
        attempts=5,
        no_guess_thin_cells=range(4, 7),
    ),
    "expert": Recipe(
        tiles=5,
        frames=weighted(
            {(5, 5, 19): 2, (4, 6, 19): 1, (5, 6, 19): 2, (5, 5, 20): 1, (5, 6, 20): 4}
            | {(5, 6, 21): 4, (6, 6, 21): 1, (5, 6, 22): 1}
        ),
        thin_cells=3,
        sets=6,
        favour=(100,),
        efforts=(11.0, 14.0, 17.0, 21.0, 26.0, 32.0, 42.0),
        attempts=2,
        no_guess_thin_cells=range(4, 7),
    ),
}


class Squares(FlatGrid):
    name = "squares"
    order = 0

    marks = "#"
    sides = (((-1, 0), (0, -1), (0, 1), (1, 0)),)
    polygons = (((0, 0), (1, 0), (1, 1), (0, 1)),)
    step = (1, 1)
    turns = 4
    cells_at_a_corner = 4
    half_bits = 2

    tiles = TILES
    aliases = MIRRORED
    alias_palette = ("#cdbdf7", "#a82a52")
    recipes = RECIPES
    removal_weights = (0, 1, 5, 8, 8)  # corners and stubs go before notches
    growth_weights = (0, 1, 8, 24, 24)  # notches fill first
    room_to_grow = (6, 7)

    @staticmethod
    def turn(cell: Cell) -> Cell:
        return cell[1], -cell[0]


SQUARES = Squares()
