"""Finds the flaws that show a person, without any trying, that a position cannot be completed."""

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
    """A visible reason why a position cannot be completed, with the cells or the tile at fault."""

    kind: FlawKind
    cells: Shape = frozenset()
    tile: int | None = None


class Prospect(NamedTuple):
    """What remains of a puzzle: the free cells, and everywhere that each unplaced tile fits."""

    puzzle: Puzzle
    raster: Raster
    free: Mask
    places: dict[int, list[Mask]]  # by the index of an unplaced tile

    @classmethod
    def of(cls, puzzle: Puzzle, position: Position) -> "Prospect":
        """Return what remains of a puzzle in this position."""
        raster = Raster.of(puzzle.grid, puzzle.outline)
        free = raster.mask(puzzle.outline - covered(position))
        places = {
            index: raster.placements(tile.shape, free, puzzle.poses)
            for index, tile in enumerate(puzzle.tiles)
            if position[index] is None
        }
        return cls(puzzle, raster, free, places)

    def after(self, tile: int, mask: Mask) -> "Prospect":
        """Return what remains once a tile is placed on the cells of `mask`."""
        places = {
            other: [each for each in masks if not each & mask]
            for other, masks in self.places.items()
            if other != tile
        }
        return Prospect(self.puzzle, self.raster, self.free ^ mask, places)

    def possible_areas(self, without: int | None = None) -> int:
        """Return an integer whose bit n is set if some unplaced tiles have n cells together.

        `without` is the index of a tile to leave out.
        """
        tiles = self.puzzle.tiles
        return subset_sums([len(tiles[each].shape) for each in self.places if each != without])

    def needs(self, tile: int) -> bool:
        """Return whether the other tiles cannot add up to the free area without this tile."""
        return not _has_bit(self.possible_areas(without=tile), self.free.bit_count())

    def is_dead_after(self, tile: int, mask: Mask) -> bool:
        """Return whether placing a tile on the cells of `mask` leaves a visible flaw."""
        # A lone cell with no one-cell tile to fill it is the commonest flaw, and quick to find.
        if self.raster.has_lone_cell(self.free ^ mask) and not _has_bit(
            self.possible_areas(without=tile), 1
        ):
            return True
        return self.after(tile, mask).flaw() is not None

    def flaw(self) -> Flaw | None:
        """Return the flaw that is easiest to see, or None if the position has no visible flaw."""
        coverable = 0
        for masks in self.places.values():
            for mask in masks:
                coverable |= mask
        if bare := self.free & ~coverable:
            sealed = [pocket for pocket in self._parts(self.free) if not pocket & coverable]
            largest = max(sealed or self._parts(bare), key=int.bit_count)
            return Flaw("bare", self.raster.cells(largest))
        for tile, masks in self.places.items():
            if not masks and self.needs(tile):
                return Flaw("misfit", tile=tile)
        possible_areas = self.possible_areas()
        for pocket in (*sorted(self._parts(self.free), key=int.bit_count), self.free):
            if not _has_bit(possible_areas, pocket.bit_count()):
                return Flaw("pocket", self.raster.cells(pocket))
        return None

    def _parts(self, cells: Mask) -> list[Mask]:
        """Split a mask into its connected parts."""
        found = []
        while cells:
            part, grown = 0, cells & -cells
            while part != grown:
                part, grown = grown, cells & (grown | self.raster.beside(grown))
            found.append(part)
            cells ^= part
        return found


def _has_bit(bits: int, index: int) -> bool:
    return bool(bits >> index & 1)
