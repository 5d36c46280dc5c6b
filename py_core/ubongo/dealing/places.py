"""Numbers the places of some tiles in one outline, so that a set of places is an integer.

A *place* is the cells that one tile covers in one pose at one position.
"""

from collections.abc import Iterable

from ..tiling.bitboard import Mask, Raster, single_cells
from ..tiling.shapes import Shape

Places = int  # a set of places with a bit for each, so that one `&` filters those of all tiles


class PlaceIndex:
    """Lists every place of some shapes in an outline, and which places can go together.

    This rules out most hopeless places at once, which saves a search for pockets after each move.
    """

    def __init__(
        self, raster: Raster, outline: Shape, shapes: Iterable[Shape], poses: range
    ) -> None:
        self.raster = raster
        self.outline = raster.mask(outline)
        self.masks: list[Mask] = []  # by the place's number
        self.of_shape: dict[Shape, Places] = {}
        # For each cell, the places that cover it.
        self._covering: dict[Mask, Places] = dict.fromkeys(single_cells(self.outline), 0)
        for shape in dict.fromkeys(shapes):
            self._add(shape, poses)
        self._all = (1 << len(self.masks)) - 1
        self._has_one_cell_tile = any(len(shape) == 1 for shape in self.of_shape)
        self._isolating_cache: dict[tuple[Mask, Mask], Places] = {}
        self._compatible: dict[Mask, Places] = {}

    def first_places(self) -> Places:
        """Return the places on the empty outline that isolate no single cell."""
        return self._all & ~self._isolating(self.outline, self.outline)

    def compatible_with(self, mask: Mask) -> Places:
        """Return the places that neither overlap `mask` nor isolate a cell together with it."""
        if mask not in self._compatible:
            free = self.outline ^ mask
            ruled_out = self._isolating(free & self.raster.beside(mask), free)
            for cell in single_cells(mask):
                ruled_out |= self._covering[cell]
            self._compatible[mask] = self._all & ~ruled_out
        return self._compatible[mask]

    def _add(self, shape: Shape, poses: range) -> None:
        """Give a number to each place of a shape.

        They are numbered backwards, since the highest bit of an integer is the quickest to find.
        """
        first = len(self.masks)
        for mask in reversed(self.raster.placements(shape, self.outline, poses)):
            place = 1 << len(self.masks)
            self.masks.append(mask)
            for cell in single_cells(mask):
                self._covering[cell] |= place
        self.of_shape[shape] = (1 << len(self.masks)) - (1 << first)

    def _isolating(self, cells: Mask, free: Mask) -> Places:
        """Return the places that leave one of `cells` empty but cover all its `free` neighbours.

        No tile could fill such a cell. If a tile of one cell exists, no place is returned.
        """
        if self._has_one_cell_tile:
            return 0
        found = 0
        for cell in single_cells(cells):
            neighbours = free & self.raster.beside(cell)
            if (cell, neighbours) not in self._isolating_cache:
                places = self._all ^ self._covering[cell]
                for neighbour in single_cells(neighbours):
                    places &= self._covering[neighbour]
                self._isolating_cache[cell, neighbours] = places
            found |= self._isolating_cache[cell, neighbours]
        return found
