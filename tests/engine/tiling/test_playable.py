import pytest

from ubongo import Puzzle, PuzzleError
from ubongo.tiling import playable
from ubongo.tiling.playable import check_playable
from ubongo.tiling.searches import whole_search


def rectangle(tiles, rows, columns):
    return Puzzle.parse(f"tiles: {tiles}" + ("\n" + "#" * columns) * rows)


@pytest.mark.parametrize(
    "puzzle",
    [
        rectangle("###### ######", 12, 1),
        rectangle("I4 " * 5, 1, 20),
        rectangle("I2 " * 12, 4, 6),
        rectangle("#####/#####/#####/##### " * 12, 12, 20),
    ],
)
def test_a_puzzle_at_the_limits_passes(puzzle):
    assert check_playable(puzzle) is None


@pytest.mark.parametrize(
    ("puzzle", "reason"),
    [
        (rectangle("I4 I3 I3 I3", 13, 1), "too many rows.* 12"),
        (rectangle("I3 " * 7, 1, 21), "too many columns.* 20"),
        (rectangle("I2 " * 13, 2, 13), "too many tiles.* 12"),
        (rectangle("#######", 1, 7), "too long.* 6"),
        (rectangle("#/#/#/#/#/#/#", 1, 7), "too long.* 6"),
        (rectangle("I2", 2, 2), "no solution: the areas differ"),
        (rectangle("I3 L3", 2, 3), "no solution: every way"),
    ],
)
def test_a_refusal_gives_its_reason(puzzle, reason):
    with pytest.raises(PuzzleError, match=reason):
        check_playable(puzzle)


def test_a_long_code_is_refused(monkeypatch):
    monkeypatch.setattr(playable, "MAX_CODE", len("I2_xx") - 1)
    with pytest.raises(PuzzleError, match="characters in the puzzle code"):
        check_playable(rectangle("I2", 1, 2))


def test_a_puzzle_that_the_search_cannot_settle_passes(monkeypatch):
    monkeypatch.setattr(playable, "SEARCH_STEPS", 1)
    whole_search.cache_clear()
    assert check_playable(rectangle("I3 L3", 2, 3)) is None
