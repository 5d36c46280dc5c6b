"""Checks that the page can show a puzzle which somebody made, and that a person can finish it."""

from .grids.blocks import layers_in
from .limits import puzzle_error, quoted, refuse_past
from .notation import to_code
from .obstacles import obstacle
from .puzzle import Puzzle
from .searches import whole_search
from .shapes import lengths_of

MAX_ROWS, MAX_COLUMNS = 12, 20
MAX_TILES = 12
MAX_TILE_LENGTH = 6
SCREEN_LIMITS = (MAX_ROWS, MAX_COLUMNS, MAX_TILES, MAX_TILE_LENGTH)
MAX_CODE = 1_000
SEARCH_STEPS = 75_000  # about 0.3 s in CPython


def check_playable(puzzle: Puzzle, among: int = 1) -> None:
    """Raise PuzzleError if a puzzle is too large for a screen, or is found to have no solution.

    A puzzle passes if a short search cannot decide. `among` is the number of puzzles in the link,
    which share that search's steps.
    """
    check_without_search(puzzle)
    search = whole_search(puzzle)
    search.run_until(SEARCH_STEPS // among)
    if search.is_over and not search.gave_up and search.solution is None:
        raise puzzle_error(
            "no-solution", "the puzzle has no solution: every way to lay the tiles was tried"
        )


def check_without_search(puzzle: Puzzle) -> None:
    """Raise PuzzleError if the puzzle is too large, or plainly has no solution."""
    check_size(puzzle)
    if reason := obstacle(puzzle):
        raise puzzle_error(reason.fault, f"the puzzle has no solution: {reason}", *reason.details)


def check_size(puzzle: Puzzle) -> None:
    """Raise PuzzleError if the outline, the tiles or the code are too large to play."""
    if puzzle.grid.layers:
        _check_layers(puzzle)
    height, width = puzzle.grid.span(puzzle.outline)
    refuse_past(MAX_ROWS, height, "rows to play on a screen")
    refuse_past(MAX_COLUMNS, width, "columns to play on a screen")
    refuse_past(MAX_TILES, len(puzzle.tiles), "tiles to play on a screen")
    for tile in puzzle.tiles:
        if max(tile.grid.size(tile.shape)) > MAX_TILE_LENGTH:
            raise puzzle_error(
                "too-large",
                f"the tile {quoted(tile.name)} is too long to play on a screen: "
                f"the limit is {MAX_TILE_LENGTH} cells",
            )
    refuse_past(MAX_CODE, len(to_code(puzzle)), "characters in the puzzle code")


def _check_layers(puzzle: Puzzle) -> None:
    """Raise PuzzleError unless the outline has the game's layers, and every block fits in them."""
    played, layers = puzzle.grid.layers, layers_in(puzzle.outline)
    if layers != played:
        message = f"the game builds {played} layers high, and this puzzle has {layers}"
        raise puzzle_error("unplayable-layers", message, layers)
    for tile in puzzle.tiles:
        if min(lengths_of(tile.shape)) > played:
            message = f"the block {quoted(tile.name)} is over {played} layers high, however it lies"
            raise puzzle_error("tall-block", message, tile.name)
