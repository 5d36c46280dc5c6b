"""Compact outlines, made by nibbling at the edge of a rectangle."""

from ..tiling.shapes import Shape, is_connected, neighbours, orientations
from .recipes import Recipe
from .rng import Random

SYMMETRY_ODDS = 3  # one symmetric outline in so many is kept
BITE_WEIGHTS = (0, 1, 5, 8, 8)  # by a cell's open sides: corners and stubs go before notches


def draw_outline(recipe: Recipe, rng: Random) -> Shape:
    """A connected outline without a hole, with no more rows than columns."""
    while True:
        height, width, size = rng.choice(recipe.frames)
        outline = _nibbled(height, width, size, rng)
        if (
            len({row for row, _ in outline}) == height
            and len({column for _, column in outline}) == width
            and thin_cells(outline) <= recipe.thin_cells
            and is_connected(outline)
            and (len(orientations(outline)) == 8 or rng.below(SYMMETRY_ODDS) == 0)
        ):
            return outline


def thin_cells(outline: Shape) -> int:
    """How many cells lie in no 2x2 block. Long thin arms give the answer away."""
    blocks = ({(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)} for r, c in outline)
    return len(outline.difference(*(block for block in blocks if block <= outline)))


def _nibbled(height: int, width: int, size: int, rng: Random) -> Shape:
    """Only a cell that is open to the outside can go, so no hole ever forms."""
    open_sides = {
        (row, column): (row in (0, height - 1)) + (column in (0, width - 1))
        for row in range(height)
        for column in range(width)
    }
    while len(open_sides) > size:
        bite = rng.choice(
            [cell for cell, sides in open_sides.items() for _ in range(BITE_WEIGHTS[sides])]
        )
        del open_sides[bite]
        for cell in neighbours(bite):
            if cell in open_sides:
                open_sides[cell] += 1
    return frozenset(open_sides)
