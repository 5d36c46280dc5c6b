"""A second way to search, for the puzzles on which the solver takes long.

The solver fills an outline from one end, so it meets a difficulty at the far end again and again.
This search always fills the cell that the fewest placements can cover. Its steps are slower, but
it meets such a difficulty first.
"""

from collections import Counter, defaultdict
from collections.abc import Generator

from .bitboard import Mask, Raster, single_cells
from .checker import Position, covered, is_filled, with_tile
from .puzzle import Puzzle

Placements = int  # a set of placements, with one bit for each
Kind = tuple[Mask, ...]  # all the ways in which a tile can lie, so equal tiles have the same kind

# A step here counts as one of the solver's for every so many bits that it has to look at.
BITS_PER_STEP = 60_000
BITS_PER_CELL = 2_000  # what looking at a cell costs, apart from its placements


def complete_tightest_first(
    puzzle: Puzzle, position: Position
) -> Generator[None, None, Position | None]:
    """Return a solution that keeps the placed tiles, or None. Yield before each step."""
    raster = Raster.of(puzzle.grid, puzzle.outline)
    free = raster.mask(puzzle.outline - covered(position))
    kinds = {
        index: raster.anchored_masks(tile.shape, puzzle.poses)
        for index, tile in enumerate(puzzle.tiles)
        if position[index] is None
    }
    search = _Search(Counter(kinds.values()))
    one_of_each = {kind: puzzle.tiles[index] for index, kind in kinds.items()}
    for kind, tile in one_of_each.items():
        for mask in raster.placements(tile.shape, free, puzzle.poses):
            yield
            search.add(kind, mask)
    everything = (1 << len(search.placements)) - 1
    filling = yield from search.fill(single_cells(free), everything)
    for kind, mask in filling or ():
        unused = next(n for n, each in kinds.items() if each == kind and not position[n])
        position = with_tile(position, unused, raster.cells(mask))
    return position if is_filled(puzzle, position) else None


class _Search:
    """An exact-cover search over a list of placements, which `add` builds."""

    def __init__(self, tiles_left: Counter[Kind]) -> None:
        self.tiles_left = tiles_left
        self.placements: list[tuple[Kind, Mask]] = []
        self.covering: dict[Mask, Placements] = defaultdict(int)  # by cell
        self.of_kind: dict[Kind, Placements] = defaultdict(int)

    def add(self, kind: Kind, mask: Mask) -> None:
        """Add a placement, and index it by its kind of tile and by each cell that it covers."""
        bit = 1 << len(self.placements)
        self.placements.append((kind, mask))
        self.of_kind[kind] |= bit
        for cell in single_cells(mask):
            self.covering[cell] |= bit

    def fill(
        self, free: list[Mask], possible: Placements
    ) -> Generator[None, None, list[tuple[Kind, Mask]] | None]:
        """Return some of the `possible` placements that cover exactly the free cells, or None.

        Yields once for each of the solver's steps that the work is worth.
        """
        if not free:
            return []
        bits_to_look_at = len(free) * (BITS_PER_CELL + len(self.placements))
        for _ in range(1 + bits_to_look_at // BITS_PER_STEP):
            yield
        choices = min((self.covering[cell] & possible for cell in free), key=int.bit_count)
        for choice in single_cells(choices):
            kind, mask = self.placements[choice.bit_length() - 1]
            self.tiles_left[kind] -= 1
            ruled_out = 0 if self.tiles_left[kind] else self.of_kind[kind]
            for cell in single_cells(mask):
                ruled_out |= self.covering[cell]
            still_free = [cell for cell in free if not cell & mask]
            rest = yield from self.fill(still_free, possible & ~ruled_out)
            self.tiles_left[kind] += 1
            if rest is not None:
                return [(kind, mask), *rest]
        return None
