"""Every place for some tiles in one outline, numbered so that a set of places is an integer."""

from collections.abc import Iterable

from ..tiling.bitboard import Mask, Raster, single_cells
from ..tiling.shapes import Shape

Places = int  # a bit for each place, so that one `&` sifts the places of all tiles


class PlaceIndex:
    """Rules out most hopeless places wholesale, which spares a search for pockets after each."""

    def __init__(
        self, raster: Raster, outline: Shape, shapes: Iterable[Shape], poses: range
    ) -> None:
        self.raster = raster
        self.outline = raster.mask(outline)
        self.masks: list[Mask] = []  # by the place's number
        self.of_shape: dict[Shape, Places] = {}
        self._covering: dict[Mask, Places] = dict.fromkeys(single_cells(self.outline), 0)
        for shape in dict.fromkeys(shapes):
            self._add(shape, poses)
        self._all = (1 << len(self.masks)) - 1
        self._lone_cell_is_fatal = all(len(shape) > 1 for shape in self.of_shape)
        self._strandings: dict[tuple[Mask, Mask], Places] = {}
        self._companions: dict[Mask, Places] = {}

    def at_first(self) -> Places:
        """The places that cut off no lone cell."""
        return self._all & ~self._stranding(self.outline, self.outline)

    def companions(self, mask: Mask) -> Places:
        """The places that neither overlap this one nor cut off a lone cell together with it."""
        if mask not in self._companions:
            free = self.outline ^ mask
            ruled_out = self._stranding(free & self.raster.beside(mask), free)
            for cell in single_cells(mask):
                ruled_out |= self._covering[cell]
            self._companions[mask] = self._all & ~ruled_out
        return self._companions[mask]

    def _add(self, shape: Shape, poses: range) -> None:
        """Numbered backwards, since the highest bit of an integer is the quickest to find."""
        first = len(self.masks)
        for mask in reversed(self.raster.placements(shape, self.outline, poses)):
            place = 1 << len(self.masks)
            self.masks.append(mask)
            for cell in single_cells(mask):
                self._covering[cell] |= place
        self.of_shape[shape] = (1 << len(self.masks)) - (1 << first)

    def _stranding(self, cells: Mask, free: Mask) -> Places:
        """The places that leave one of these cells bare, but cover all its free neighbours."""
        if not self._lone_cell_is_fatal:
            return 0
        found = 0
        for cell in single_cells(cells):
            neighbours = free & self.raster.beside(cell)
            if (cell, neighbours) not in self._strandings:
                places = self._all ^ self._covering[cell]
                for neighbour in single_cells(neighbours):
                    places &= self._covering[neighbour]
                self._strandings[cell, neighbours] = places
            found |= self._strandings[cell, neighbours]
        return found
