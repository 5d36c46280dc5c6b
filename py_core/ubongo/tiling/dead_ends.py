"""What makes a position plainly dead, so that a person can see it without trying anything."""

from typing import Literal, NamedTuple

from .bitboard import Mask, Raster, subset_sums
from .checker import Position, covered
from .puzzle import Puzzle
from .shapes import Shape

FlawKind = Literal[
    "bare",  # no tile that is left can cover these cells
    "misfit",  # this tile is needed, and fits nowhere
    "pocket",  # the tiles that are left cannot add up to these cells
]


class Flaw(NamedTuple):
    kind: FlawKind
    cells: Shape = frozenset()
    tile: int | None = None


class Prospect(NamedTuple):
    """The free cells, and for each tile that is left, everywhere that it fits in them."""

    puzzle: Puzzle
    raster: Raster
    free: Mask
    places: dict[int, list[Mask]]

    @classmethod
    def of(cls, puzzle: Puzzle, position: Position) -> "Prospect":
        raster = Raster.of(puzzle.grid, puzzle.outline)
        free = raster.mask(puzzle.outline - covered(position))
        places = {
            index: raster.placements(tile.shape, free, puzzle.poses)
            for index, tile in enumerate(puzzle.tiles)
            if position[index] is None
        }
        return cls(puzzle, raster, free, places)

    def after(self, tile: int, mask: Mask) -> "Prospect":
        places = {
            other: [each for each in masks if not each & mask]
            for other, masks in self.places.items()
            if other != tile
        }
        return Prospect(self.puzzle, self.raster, self.free ^ mask, places)

    def sums(self, without: int | None = None) -> int:
        tiles = self.puzzle.tiles
        return subset_sums([len(tiles[each].shape) for each in self.places if each != without])

    def needs(self, tile: int) -> bool:
        """As far as counting cells can tell."""
        return not self.sums(without=tile) >> self.free.bit_count() & 1

    def is_dead_after(self, tile: int, mask: Mask) -> bool:
        if self.raster.has_lone_cell(self.free ^ mask) and not self.sums(without=tile) & 0b10:
            return True  # by far the commonest, and quick to see
        return self.after(tile, mask).flaw() is not None

    def flaw(self) -> Flaw | None:
        """Of several, the one that is easiest to see."""
        reached = 0
        for masks in self.places.values():
            for mask in masks:
                reached |= mask
        if bare := self.free & ~reached:
            sealed = [pocket for pocket in self._parts(self.free) if not pocket & reached]
            return Flaw(
                "bare", self.raster.cells(max(sealed or self._parts(bare), key=int.bit_count))
            )
        for tile, masks in self.places.items():
            if not masks and self.needs(tile):
                return Flaw("misfit", tile=tile)
        sums = self.sums()
        for pocket in (*sorted(self._parts(self.free), key=int.bit_count), self.free):
            if not sums >> pocket.bit_count() & 1:
                return Flaw("pocket", self.raster.cells(pocket))
        return None

    def _parts(self, cells: Mask) -> list[Mask]:
        found = []
        while cells:
            part, grown = 0, cells & -cells
            while part != grown:
                part, grown = grown, cells & (grown | self.raster.beside(grown))
            found.append(part)
            cells ^= part
        return found
